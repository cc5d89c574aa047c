/** What must hold of any puzzle, checked without the code that makes one. */
import assert from "node:assert/strict";
import { cardsOf, DECK, PACES, play, seatAt, sightOf, startRound, waysOut } from "../../worker/game/engine/index.ts";

const pilesOf = ({ seats }) =>
  seats.map(({ hand, tolerance, import: imported, export: exported }) => [hand, tolerance, imported, exported]);

/** Gives the shortest way out. */
export function checkPuzzle({ position, answers }) {
  const { round } = startRound(position, { mode: "realtime", pace: PACES.standard }, 0);
  assert.deepEqual(pilesOf(round), pilesOf(position), "everyone has topped up");
  assert.deepEqual(
    [position.stock, pilesOf(position)].flat(3).sort(),
    position.seats.flatMap(() => DECK).sort(),
    "there is one whole deck for each seat",
  );

  const [way] = waysOut(sightOf(round, 0));
  assert.ok(way, "there is a way out");
  assert.equal(cardsOf(answers[0]).length, cardsOf(way).length, "the first answer is a shortest one");
  for (const answer of answers) {
    let after = play(round, 0, answer, 0).round;
    if (!after.outcome) after = play(after, answer.target, { type: "accept" }, 0).round;
    assert.deepEqual(after?.outcome, { reason: "out", winners: [0] }, `${JSON.stringify(answer)} goes out`);
  }
  return way;
}

/** All that a solver can see, less the order of the hand. */
export function lookOf({ position }) {
  const own = seatAt(position, 0);
  const workers = position.seats.slice(1).map(({ tolerance }) => tolerance.at(-1));
  return [own.hand.toSorted().join(" "), own.import.length, own.export.length, workers.join(" ")].join(" | ");
}
