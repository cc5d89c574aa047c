import type { JSX } from "preact";
import type { You } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import type { TableContext } from "./context.ts";

/** Where someone without a seat stands. */
export function standingOf({ waiting, place = 1 }: You): string {
  const { table } = t();
  if (waiting === "full") return place === 1 ? table.full : table.inLine(place);
  return table[waiting ?? "watching"];
}

/** What someone without a seat can do about it, unless the next deal has one for them. */
export function WayToPlay({ context }: { context: TableContext }): JSX.Element | null {
  const { waiting } = context.controller.store.state.value.you;
  const { table } = t();
  if (waiting === "next") return null;
  return waiting ? (
    <button key="leave" type="button" class="button" onClick={context.leave}>
      {table.leaveLine}
    </button>
  ) : (
    <button key="sit" type="button" class="button primary" onClick={context.sitDown}>
      {table.sitDown}
    </button>
  );
}
