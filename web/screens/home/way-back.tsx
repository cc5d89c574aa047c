import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isNotFound } from "../../client/api.ts";
import { api } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { documentsOf } from "../../session/remote-link.ts";
import { keepMatch } from "../../storage/history.ts";
import { forgetSeat, isStillHeld, type KeptSeat, keptSeats } from "../../storage/kept-seats.ts";
import { Anchor } from "../../ui/controls/anchor.tsx";

/** Forgets a seat whose match is over or that has been lost, and keeps the match if it ended while they were away. */
async function check(seat: KeptSeat): Promise<void> {
  try {
    const table = await api().getTable(seat.table);
    if (isStillHeld(seat, table) && table.phase !== "matchOver") return;
    await keepMatch(seat.table, documentsOf(seat.table), seat.lastMatch + 1, seat.player);
  } catch (error) {
    // With no answer, the seat may well be theirs still.
    if (!isNotFound(error)) return;
  }
  forgetSeat(seat.table);
}

/** The first thing offered to a player who has a seat somewhere. */
export function WayBack(): JSX.Element | null {
  useEffect(() => {
    for (const seat of keptSeats()) void check(seat);
  }, []);
  const seats = keptSeats().filter(({ phase }) => phase !== "matchOver");
  const seat = seats.find(({ phase }) => phase !== "waiting") ?? seats[0];
  if (!seat) return null;
  const { home } = t();
  return (
    <Anchor key={seat.table} class="way way-back" to={`/t/${seat.table}`}>
      <b>{seat.phase === "waiting" ? home.backToTable : home.backToMatch}</b> <small>{home.seatKept}</small>
    </Anchor>
  );
}
