import { untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { host } from "../host.ts";
import { LiveTable } from "../screens/live/live-table.tsx";
import { type Plan, Visit } from "../session/visit.ts";
import { shownGuide } from "../ui/page/guide.tsx";
import { Guide, Note, RoomScreen } from "./screens.tsx";

interface Props extends Plan {
  /** For someone who watches a table that they came to by itself. */
  onBack?: (() => void) | undefined;
}

/** Shows the screen for each stage of a visit, which lasts until the tab becomes another player. */
export function VisitScreens({ onBack, ...plan }: Props): JSX.Element | null {
  const visit = useMemo(() => untracked(() => new Visit(plan)), [host().credential().key]);
  useLayoutEffect(() => () => visit.close(), [visit]);
  const { room } = visit;
  const stage = visit.stage.value;
  const toRoom = room && "target" in stage && stage.target.watch ? () => visit.toRoom() : undefined;
  useEffect(() => toRoom && host().catchBack(toRoom), [toRoom !== undefined]);
  const name = shownGuide();
  const guide = name && <Guide name={name} />;
  if (!("target" in stage))
    return guide ?? (room && <RoomScreen visit={visit} stay={room} isPassing={plan.onExit !== undefined} />);
  const isInTournament = room && "stay" in stage && stage.stay.state.kind === "tournament";
  return (
    <LiveTable
      key={stage.target.table}
      visit={visit}
      stage={stage}
      cover={guide}
      note={isInTournament ? <Note stay={room} /> : undefined}
      onBack={toRoom ?? onBack}
    />
  );
}
