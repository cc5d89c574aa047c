import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { Emblem } from "../../ui/art/harbour.tsx";
import { Words } from "../../ui/controls/words.tsx";
import type { Line } from "../model/narration.ts";
import type { TableStore } from "../model/store.ts";

const SPEAK_EVERY_MS = 2_000;
const SPOKEN_AT_ONCE = 2;

/** A component of its own, so that a new line does not word the old ones again. */
function Entry({ line: { seat, text } }: { line: Line }): JSX.Element {
  return (
    <li data-table={seat === null || undefined}>
      {seat !== null && <Emblem seat={seat} />}
      <Words text={text()} />
    </li>
  );
}

/** Newest first. It is not a live region: `Announcer` says the part worth hearing. */
export function Log({ store }: { store: TableStore }): JSX.Element {
  return (
    <ol class="log" aria-label={t().table.log} reversed>
      {[...store.log.value].reverse().map((line) => (
        <Entry key={line.id} line={line} />
      ))}
    </ol>
  );
}

/** Tells a screen reader of what touches the player, no more often than it can be spoken. */
export function Announcer({ store }: { store: TableStore }): JSX.Element {
  const speech = useSignal("");
  useEffect(() => {
    let heard = -1;
    const timer = setInterval(() => {
      const news = store.log.value.filter(({ id, spoken }) => spoken && id > heard).slice(-SPOKEN_AT_ONCE);
      heard = news.at(-1)?.id ?? heard;
      if (news.length > 0) speech.value = news.map(({ text }) => text()).join(" ");
    }, SPEAK_EVERY_MS);
    return () => clearInterval(timer);
  }, [store]);
  return (
    <p class="visually-hidden" aria-live="polite">
      {speech.value}
    </p>
  );
}
