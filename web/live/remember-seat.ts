import { keepMatch } from "../app/history.ts";
import { identity } from "../app/identity.ts";
import { forgetSeat, isStillHeld, type KeptSeat, keepSeat, keptSeatAt } from "../app/kept-seats.ts";
import type { Session } from "./session.ts";

const REFRESH_MS = 30_000;

/** Keeps the browser's note of the player's seat up to date, and their history of matches, missed ones included. */
export function rememberSeat({ id: table, connection }: Session, embed: string | undefined): void {
  const { key } = identity();
  let player = "";
  let lastMatch = 0;

  connection.on("state", (state) => {
    const kept = keptSeatAt(table);
    player = state.player ?? player;
    lastMatch = state.lastMatch ?? state.match ?? lastMatch;
    // The history is a nicety, so its failure is not worth the player's attention.
    if (kept && lastMatch > kept.lastMatch) keepMatch(table, kept.lastMatch + 1, player).catch(() => {});

    const name = state.seats[state.you.seat ?? -1]?.name;
    if (name === undefined) {
      if (kept && !isStillHeld(kept, state)) forgetSeat(table);
      return;
    }
    const seat: KeptSeat = {
      table,
      key,
      name,
      player,
      phase: state.phase,
      lastMatch,
      seenAt: Date.now(),
      embed: embed ?? kept?.embed,
      room: state.room,
    };
    const same = kept?.name === name && kept.phase === seat.phase && kept.lastMatch === lastMatch;
    if (!same || state.player || seat.seenAt - kept.seenAt > REFRESH_MS) keepSeat(seat);
  });
}
