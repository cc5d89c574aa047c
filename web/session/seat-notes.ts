/** What the browser keeps of the player's seat, and what the host is told of it. Each gives a listener for a table's states. */

import type { State } from "../../worker/game/protocol/messages.ts";
import { host } from "../host.ts";
import { keepMatch } from "../storage/history.ts";
import { noteRating } from "../storage/identity.ts";
import { forgetSeat, isStillHeld, keepSeat, keptSeatAt } from "../storage/kept-seats.ts";
import type { TableLink } from "../table/model/link.ts";

const REFRESH_MS = 30_000;

type Listener = (state: State) => void;

/** Keeps the note of the player's seat up to date, and their history of matches, missed ones included. */
export function seatKeeper(table: string, link: TableLink, embed: string | undefined): Listener {
  const { key } = host().credential();
  let player = "";
  let lastMatch = 0;
  return (state) => {
    const kept = keptSeatAt(table);
    player = state.player ?? player;
    lastMatch = state.lastMatch ?? state.match ?? lastMatch;
    // The history is a nicety, so its failure is not worth the player's attention.
    if (kept && lastMatch > kept.lastMatch) keepMatch(table, link, kept.lastMatch + 1, player).catch(() => {});
    const own = state.seats[state.you.seat ?? -1];
    if (!own) {
      if (kept && !isStillHeld(kept, state)) forgetSeat(table);
      return;
    }
    if (own.rating !== undefined) noteRating(own);
    const { phase, room } = state;
    const seenAt = Date.now();
    const isSame = kept?.name === own.name && kept.phase === phase && kept.lastMatch === lastMatch;
    if (!isSame || state.player || seenAt - kept.seenAt > REFRESH_MS)
      keepSeat({ table, key, name: own.name, player, phase, lastMatch, seenAt, embed: embed ?? kept?.embed, room });
  };
}

/** It goes by the states and not their events, so a reconnect loses nothing. */
export function hostTeller(table: string): Listener {
  let told: { seated: boolean; round: number; match: number } | undefined;
  return ({ you: { seat }, seats, round, reason, winners, ...state }) => {
    const { emit } = host();
    const match = state.lastMatch ?? state.match ?? 0;
    // What had ended before the page came is no news.
    told ??= { seated: false, round: reason ? round : 0, match };
    if (seat !== null && !told.seated) emit({ type: "seated", table, seat, name: seats[seat]?.name ?? "" });
    if (reason && winners && round > told.round) emit({ type: "round", table, round, reason, winners });
    if (match > told.match) emit({ type: "match", table, match });
    told = {
      seated: seat !== null,
      round: Math.max(told.round, reason ? round : 0),
      match: Math.max(told.match, match),
    };
  };
}
