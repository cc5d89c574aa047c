/** What must be true of every change to a table, whatever caused it. */
import { isDeepStrictEqual } from "node:util";
import { nextDeadline } from "../../worker/game/table/step.ts";
import { sharedView } from "../../worker/game/table/views.ts";

/** No bot thinks for longer: the weakest one's 15 s and 30%. */
const LONGEST_THOUGHT_MS = 19_500;

const peopleAt = (table) => table.seats.flatMap(({ person }) => person ?? []);
const anyoneHere = (table) => peopleAt(table).some(({ presence }) => presence === "present");
const waitingAt = (table) => table.queue.filter(({ person }) => person.presence === "present");
const isHostless = (table) => table.options.public || table.room !== null;
const isRunning = (table) => table.phase === "playing" || table.until !== null;
const isUnique = (values) => new Set(values).size === values.length;
const shown = (table) => JSON.stringify(sharedView(table, [], 0));
const seatOf = (table, player) => table.seats.findIndex(({ person }) => person?.player === player);
const cardCount = ({ stock, seats }) =>
  seats.reduce((sum, s) => sum + s.hand.length + s.tolerance.length + s.import.length + s.export.length, stock.length);

function hasFreeSeat(table) {
  const taken = table.seats.filter(({ person, vacant }) => person || !(vacant || isHostless(table)));
  return taken.length < table.options.seats;
}

const INVARIANTS = {
  "time never runs back": (was, is) => is.at >= was.at,
  "seq rises by one exactly when there are events": (was, is, events) => is.seq - was.seq === Math.sign(events.length),
  "the view changes only with seq": (was, is) => is.seq > was.seq || shown(is) === shown(was),
  "seat numbers change only while waiting or at a deal": (was, is, events) =>
    was.phase === "waiting" ||
    events.some(({ type }) => type === "deal" || type === "waiting") ||
    peopleAt(was).every(({ player }) => [-1, seatOf(was, player)].includes(seatOf(is, player))),
  "no table is overfilled": (_, is) => is.seats.length <= is.options.seats,
  "a hostless table plays with every seat filled": (_, is) =>
    !isHostless(is) || (is.phase === "waiting" ? !anyoneHere(is) : is.seats.length === is.options.seats),
  "a seat has a person or a bot": (_, is) => is.seats.every(({ person, strength }) => !person === (strength !== null)),
  "no bot's strength changes within a round": (was, is) =>
    was.phase !== "playing" ||
    is.phase !== "playing" ||
    was.roundNumber !== is.roundNumber ||
    was.seats.every(({ strength }, seat) => strength === null || strength === is.seats[seat].strength),
  "a closed table deals no more": (was, is) => !was.closed || (is.closed && !isRunning(is)),
  "nobody is here twice": (_, is) => isUnique([...is.seats, ...is.queue].flatMap(({ person }) => person?.player ?? [])),
  "names are distinct": (_, is) => isUnique([...is.seats, ...is.queue].map(({ name }) => name)),
  "nobody waits for a free seat that no deal will give them": (_, is) =>
    waitingAt(is).length === 0 ||
    !hasFreeSeat(is) ||
    (isRunning(is)
      ? is.phase !== "countdown"
      : is.phase === "matchOver" && (anyoneHere(is) || nextDeadline(is).at <= is.at + 30_000)),
  "a running table with nobody here is paused, unless the line has waited long enough": (_, is) =>
    !isRunning(is) ||
    anyoneHere(is) ||
    is.pausedAt !== null ||
    waitingAt(is).some(({ patienceUntil }) => patienceUntil <= is.at),
  "only a running table is paused": (_, is) => is.pausedAt === null || isRunning(is),
  "a paused table stands still": (was, is) =>
    was.pausedAt === null ||
    is.pausedAt === null ||
    (is.until === was.until && isDeepStrictEqual(is.round?.seats, was.round?.seats)),
  "a round in play has a port for each seat": (_, is) =>
    is.phase === "playing"
      ? is.round.seats.length === is.seats.length && !is.round.outcome
      : is.round?.outcome !== null,
  "no card is made or lost": (was, is) =>
    !was.round || !is.round || was.roundNumber !== is.roundNumber || cardCount(was.round) === cardCount(is.round),
  "a person alone with bots is not covered": (_, is) =>
    peopleAt(is).length !== 1 || !peopleAt(is)[0].covered || waitingAt(is).length > 0,
  "an armed id has its move, and a person's armed move its id": (_, is) =>
    is.seats.every(({ person }, index) => {
      const armed = is.round?.armed.some(({ seat }) => seat === index) ?? false;
      return !person || (person.armedId === null ? !armed || person.covered : armed);
    }),
  "every bot that may act is about to": (_, is) =>
    is.phase !== "playing" ||
    is.pausedAt !== null ||
    is.seats.every(({ person, actAt }, seat) => {
      const mayAct = is.round.turn === null || (is.round.turn === seat && is.round.windows.length === 0);
      return person?.covered === false || !mayAct || (actAt !== null && actAt <= is.at + LONGEST_THOUGHT_MS);
    }),
  "a match ends when someone has its wins, and not before": (_, is) =>
    is.phase === "matchOver" ? is.matchWinners.length > 0 : is.seats.every(({ wins }) => wins < is.options.winsNeeded),
};

export function checkChange(before, { table, events }) {
  for (const [promise, holds] of Object.entries(INVARIANTS)) {
    if (!holds(before, table, events)) throw new Error(`Untrue after ${JSON.stringify(events)}: ${promise}`);
  }
}
