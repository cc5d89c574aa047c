/** The lessons, the rules or the day's puzzle, shown in place of an embed or a table so that the visitor need not leave it. */
import type { JSX } from "preact";
import { guide, showGuide } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { onDemand } from "../ui/on-demand.tsx";

const close = (): void => showGuide(null);
const Course = onDemand(async () => (await import("../learn/course.tsx")).Course, close);
const Rules = onDemand(async () => (await import("../learn/rules.tsx")).Rules, close);
const Daily = onDemand(async () => (await import("../puzzles/daily.tsx")).Daily, close);

/** Without `onPlay`, the lessons lead back to where the visitor was. */
export function Guide({ onPlay }: { onPlay?: (() => Promise<unknown>) | undefined }): JSX.Element {
  if (guide.value === "rules") return <Rules />;
  if (guide.value === "daily") return <Daily onClose={close} />;
  const { common, home } = t();
  const run = async (): Promise<void> => {
    await onPlay?.();
    close();
  };
  return <Course play={{ text: onPlay ? common.play : home.backToTable, run }} onClose={close} />;
}
