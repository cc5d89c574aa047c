import { expect, test } from "vitest";
import * as engine from "../../worker/game/engine/index.ts";
import { accept, fire, game, sabotage, seven, ship } from "./notation.ts";
import { randomAttack, randomPosition } from "./random-play.ts";

test.each([
  [ship("2H 5H"), 60, {}, { limit: 6, smuggled: false, cargo: { min: 7, max: 7 }, wins: "no" }],
  [ship("2H JH"), 60, {}, { smuggled: true, cargo: { min: 3, max: 23 } }],
  [sabotage("2H KH", "JH QH"), 60, {}, { limit: null, smuggled: false, cargo: { min: 1, max: 41 } }],
  [sabotage("2H 9H"), 60, {}, { limit: 9, cargo: { min: 0, max: 0 }, wins: "no" }],
  [ship("6H"), 0, {}, { cargo: { min: 6, max: 6 }, wins: "yes" }],
  [ship("6H"), 0, { export: 1 }, { wins: "no" }],
  [ship("2H 9H"), 0, {}, { wins: "maybe" }],
  [ship("JO JH"), 0, { export: 2 }, { cargo: { min: 1, max: 7 }, wins: "maybe" }],
])("%j with a Stock of %i and %j", (move, stock, piles, expected) => {
  const hand = seven(engine.cardsOf(move));
  const { round } = game({ stock, seats: [{ hand, ...piles }, { tolerance: "6S" }] });
  expect(engine.forecast(engine.sightOf(round, 0), move)).toMatchObject(expected);
});

test("forecasts agree with what moves, over 3,000 random attacks", () => {
  const seen = new Set();
  const within = (value, { min, max }) => min <= value && value <= max;
  for (let seed = 0; seed < 3_000; seed++) {
    const random = engine.seeded(seed);
    const opening = randomPosition(2, random);
    opening.seats[1].hand.push("KS");
    const start = () => game({ ...opening, asIs: true });
    const sight = engine.sightOf(start().round, 0);
    const move = randomAttack(sight, engine.shuffled(random, sight.hand), random);
    if (move.ship.length === 0) continue;

    const { cargo, wins, smuggled } = engine.forecast(sight, move);
    const laid = start().play(0, move);
    const firing = laid.round.windows[0]?.kind === "fire";
    const ends = firing ? [accept, fire("KS")].map((answer) => start().play(0, move).play(1, answer)) : [laid];
    const stopped = firing && engine.stoppedByFiring(engine.sightOf(laid.round, 1), 0, move.ship);
    const [accepted, fired] = ends.map((end) => end.at(6_000).received(1) - move.ship.length);
    const won = ends.map((end) => end.round.outcome?.winners.includes(0) ?? false);

    const faults = {
      smuggled: smuggled !== firing && !won[0],
      cargo: !within(accepted, cargo),
      exact: cargo.min !== cargo.max && !move.ship.some((card) => engine.rankOf(card) === engine.JACK),
      stopped: firing && !within(accepted - fired, stopped),
      wins: wins !== "maybe" && won.includes(wins === "no"),
    };
    expect(
      Object.keys(faults).filter((fault) => faults[fault]),
      `seed ${seed}`,
    ).toEqual([]);
    seen.add(`${wins} ${firing}`);
  }
  expect(seen.size).toBe(6);
});
