import type { Lock } from "./moves.ts";
import { seatAt } from "./position.ts";
import { type Armed, isBusy, type Timers, type Window, windowFor } from "./round.ts";

/** A lock, and when it lifts: `Infinity` while that depends on a window. */
export interface Hold {
  lock: Lock;
  until: number;
}

/** Either a Round or a Surface. Only a Round knows the armed moves, which are secret. */
interface Locks {
  seats: readonly Timers[];
  windows: readonly Window[];
  armed?: readonly Armed[];
}

/** What stops `seat` from starting an action at `now`, in the order the rules check. `target` is null unless it is an attack. */
export function holdsOn(table: Locks, seat: number, target: number | null, now: number): Hold[] {
  const holds = ownHolds(table, seat, target !== null, now);
  const claim = target === null ? null : seatAt(table, target).claim;
  if (target === null || claim === null) return holds;

  const until = claim.until ?? Infinity;
  if (now < until && (claim.by !== seat || hasRival(table, seat, target, now))) holds.push({ lock: "claimed", until });
  return holds;
}

function ownHolds(table: Locks, seat: number, attacking: boolean, now: number): Hold[] {
  const { readyAt, lockedUntil } = seatAt(table, seat);
  const holds: Hold[] = [];
  if (isBusy(table.windows, seat)) holds.push({ lock: "busy", until: Infinity });
  if (now < readyAt) holds.push({ lock: "resting", until: readyAt });

  const stopped = attacking ? table.windows.some(({ to }) => to === seat) : windowFor(table.windows, seat, "fire");
  if (stopped) holds.push({ lock: "locked", until: Infinity });
  else if (attacking && now < lockedUntil) holds.push({ lock: "locked", until: lockedUntil });
  return holds;
}

/** Whether another player's armed attack on `target` waits for nothing but the claim. */
function hasRival(table: Locks, holder: number, target: number, now: number): boolean {
  return (table.armed ?? []).some(
    ({ seat, move }) =>
      seat !== holder &&
      move.type === "attack" &&
      move.target === target &&
      ownHolds(table, seat, true, now).length === 0,
  );
}

/** The first instant from `now` at which no lock stops the action, if nothing else happens. */
export function freeAt(table: Locks, seat: number, target: number | null, now: number): number {
  const holds = holdsOn(table, seat, target, now);
  if (holds.length === 0) return now;
  // Look again at that instant: a rival may have come free by then.
  const lifted = Math.max(...holds.map((hold) => hold.until));
  return lifted === Infinity ? Infinity : freeAt(table, seat, target, lifted);
}
