/** The buttons that open share-dialogs.tsx, which is fetched only then. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Button } from "../ui/controls/words.tsx";
import { onDemand } from "../ui/loading/on-demand.tsx";
import type { WayOut, Win } from "./share-dialogs.tsx";

const WinDialog = onDemand(async () => (await import("./share-dialogs.tsx")).WinDialog, {
  text: ["ending"],
  isPart: true,
});
const PuzzleDialog = onDemand(async () => (await import("./share-dialogs.tsx")).PuzzleDialog, {
  text: ["ending"],
  isPart: true,
});

/** A round that nobody won has nothing to share. */
export function ShareWin({ onToggle, ...win }: Win & { onToggle?: (isOpen: boolean) => void }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const toggle = (): void => {
    setOpen(!isOpen);
    onToggle?.(!isOpen);
  };
  if (win.record.winners.length === 0) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={toggle} text={t().room.share} />
      {isOpen && <WinDialog {...win} onClose={toggle} />}
    </>
  );
}

export function SharePuzzle(way: WayOut): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)} text={t().room.share} />
      {isOpen && <PuzzleDialog {...way} onClose={() => setOpen(false)} />}
    </>
  );
}
