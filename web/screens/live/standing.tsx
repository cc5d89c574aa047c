import type { JSX } from "preact";
import type { State } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import type { TableContext } from "./context.ts";

/** Whether the next deal waits for a private table's own people, who may never come back. */
export function isStalled({ host, paused, phase }: State): boolean {
  return host !== null && (paused || phase === "matchOver");
}

/** Where someone without a seat stands. */
export function standingOf(state: State): string {
  const { waiting, place = 1 } = state.you;
  const { table } = t();
  if (waiting === "next" && isStalled(state)) return table.stalled;
  if (waiting === "full") return place === 1 ? table.full : table.inLine(place);
  return table[waiting ?? "watching"];
}

/** What someone without a seat can do about it, unless the next deal has one for them. */
export function WayToPlay({ context }: { context: TableContext }): JSX.Element | null {
  const state = context.controller.store.state.value;
  const { waiting } = state.you;
  const { table } = t();
  if (waiting === "next" && !isStalled(state)) return null;
  if (!waiting && context.back) {
    return (
      <button key="back" type="button" class="button" onClick={context.back}>
        {t().common.back}
      </button>
    );
  }
  return waiting ? (
    <button key="leave" type="button" class="button" onClick={context.leave}>
      {table.leaveLine}
    </button>
  ) : (
    <button key="sit" type="button" class="button primary" onClick={() => context.visit.sitDown()}>
      {table.sitDown}
    </button>
  );
}
