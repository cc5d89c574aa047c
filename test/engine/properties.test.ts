import fc from "fast-check";
import { expect, test } from "vitest";
import * as engine from "../../worker/game/engine/index.ts";
import { allCards, deepFreeze, pilesOf, randomMove, randomPosition, replay } from "./random-play.ts";

const setups = fc.record({
  seed: fc.integer(),
  players: fc.integer({ min: 2, max: 8 }),
  mode: fc.constantFrom(...engine.MODES),
  pace: fc.constantFrom(...engine.PACE_NAMES),
  opening: fc.constantFrom(...engine.OPENINGS, "position"),
});

/** Every state is frozen, so the engine throws if it edits one: a refusal, which returns no round, changes nothing. */
function randomRound({ seed, players, mode, pace, opening }) {
  const random = engine.seeded(seed);
  const position = opening === "position" ? randomPosition(players, random) : engine.deal(players, opening, random);
  const steps = [engine.startRound(deepFreeze(position), { mode, pace: engine.PACES[pace] }, 0)];
  for (let now = 0, tries = 0; !steps.at(-1).round.outcome && tries < 50_000; tries++) {
    const { round } = deepFreeze(steps.at(-1));
    const seat = engine.below(random, players);
    const move = deepFreeze(randomMove(engine.sightOf(round, seat), random));
    const next = engine.advance(round, now) ?? engine.play(round, seat, move, now, engine.below(random, 2) === 0);
    if (next.status !== "refused") steps.push(next);
    if (next.status) now += 100 * engine.below(random, 10);
  }
  return { position, steps, last: steps.at(-1).round };
}

const forAllRounds = (check, numRuns = 100) =>
  fc.assert(
    fc.property(setups, (setup) => void check(randomRound(setup), setup)),
    { seed: 1, numRuns },
  );

test("no card is made or lost", () => {
  forAllRounds(({ position, steps }) => {
    const dealt = allCards(position).join();
    for (const { round } of steps) expect(allCards(round).join()).toBe(dealt);
  }, 60);
});

test("every round ends, at the first moment that anyone is out, and with nothing left pending", () => {
  forAllRounds(({ steps, last }) => {
    const out = ({ stock, seats }) => [...seats.keys()].filter((seat) => !stock[0] && !engine.cardsLeft(seats[seat]));
    expect(steps.slice(0, -1).flatMap(({ round }) => out(round))).toEqual([]);
    expect(last.outcome.reason === "out" ? last.outcome.winners : []).toEqual(out(last));
    expect([engine.nextDue(last), last.windows, last.armed]).toEqual([Infinity, [], []]);
  });
});

test("the same seed and moves give the same round, as plain JSON", () => {
  forAllRounds(({ last }, setup) => expect(JSON.parse(JSON.stringify(randomRound(setup).last))).toEqual(last), 40);
});

test("the opening and the events replay to the same piles", () => {
  forAllRounds(({ position, steps, last }) => {
    const events = steps.flatMap((step) => step.events);
    expect(replay(position, events)).toEqual(pilesOf(last));
  });
});

test("between two shipments received, a player is unlocked for at least a rest", () => {
  forAllRounds(({ steps }) => {
    for (const [index, { round, events }] of steps.entries()) {
      const { to } = events.find(({ type }) => type === "ship") ?? {};
      const lockedUntil = steps[index - 1]?.round.seats[to]?.lockedUntil;
      if (lockedUntil) expect(round.at - lockedUntil).toBeGreaterThanOrEqual(round.rules.pace.restMs);
    }
  });
});
