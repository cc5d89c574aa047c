import { describe, expect, test } from "vitest";
import { houseBot, playRounds, STYLES } from "../../worker/game/bots/index.ts";
import { PACES, seeded } from "../../worker/game/engine/index.ts";
import { sightFrom } from "./sights.ts";
import { likedShare } from "./styles.ts";

describe.each([15, "normal", "master"])("at %s", (level) => {
  test.each(STYLES)("the %s makes its kind of move more often than a plain bot", (style) => {
    const [own, plain] = [style, undefined].map((played) => likedShare(houseBot(level, { style: played }), style, 12));
    const isAllThatItCanDo = style === "sprinter" && level === 15;
    expect(own).toBeGreaterThan(isAllThatItCanDo ? 0.5 : 1.15 * plain);
  });

  test("a sprinter is the quickest", () => {
    const times = STYLES.map((style) =>
      houseBot(level, { style }).actionDelay({ mode: "realtime", pace: PACES.standard }, seeded(1)),
    );
    expect(STYLES[times.indexOf(Math.min(...times))]).toBe("sprinter");
  });
});

test.each(STYLES)("the weakest %ss that a newcomer meets still finish most of their duels", (style) => {
  expect(playRounds(Array(2).fill(houseBot(15, { style })), { rounds: 40 }).out).toBeGreaterThan(20);
});

test("an inspector does not hire a Joker, which would leave it no limit", () => {
  const sight = sightFrom({ seats: [{ hand: "JO 2H 3H", tolerance: "9S" }, {}] });
  expect(houseBot("normal", { style: "inspector" }).act(sight, 0, seeded(1)).type).toBe("attack");
});
