import { describe, expect, test } from "vitest";
import { disarm, nextDue, PACES, resume } from "../../worker/game/engine/index.ts";
import { accept, draw, fire, game, hire, pass, sabotage, ship } from "./notation.ts";

// At the standard pace: transit 800, rest 1,200, claim 1,000, firing 3,500, pick 6,000.
const PORT = { hand: "2H 3H 4H 9H 2S KS 5S", tolerance: "6S" };
const table = (stock = 200, pace = {}) => game({ stock, pace, seats: [PORT, PORT, PORT, PORT] });
const SMUGGLE = "2H 9H";

describe("each lock, to the millisecond", () => {
  const scenes = {
    "a draw": () => table().play(0, draw),
    "a hire": () => table().play(0, hire("2S")),
    "a shipment": () => table().play(0, ship("2H")),
    "a sabotage": () => table().play(0, sabotage("2H 4H")),
    "a smuggle": () => table().play(0, ship(SMUGGLE)),
    "a smuggle fired at": () => table().play(0, ship(SMUGGLE)).at(100).play(1, fire("KS")),
    "a pick": () => table(0).play(0, ship("2H")),
  };

  test.each([
    ["a draw", 0, draw, "resting", 1_800],
    ["a hire", 0, draw, "resting", 1_200],
    ["a sabotage", 0, draw, "resting", 1_200],
    ["a sabotage", 2, ship("3H"), "claimed", 2_200],
    ["a shipment", 0, ship("3H"), "resting", 2_000],
    ["a shipment", 1, ship("3H", 2), "locked", 800],
    ["a shipment", 2, ship("3H"), "claimed", 3_000],
    ["a shipment", 2, sabotage("2H 3H"), "claimed", 3_000],
    ["a smuggle", 1, draw, "locked", 3_500],
    ["a smuggle", 1, ship("3H", 2), "locked", 4_300],
    ["a smuggle", 0, draw, "resting", 5_500],
    ["a smuggle", 2, ship("3H"), "claimed", 6_500],
    ["a smuggle fired at", 0, draw, "resting", 2_100],
    ["a pick", 1, ship("3H", 2), "locked", 6_800],
  ])("after %s, seat %i's %j is %s until %i", (scene, seat, move, lock, until) => {
    const played = scenes[scene]();
    expect([played.at(until - 1).move(seat, move), played.at(until).move(seat, move)]).toEqual([lock, "played"]);
  });

  test.each([
    ["a smuggle", 3_500],
    ["a pick", 6_000],
  ])("%s keeps its shipper busy until %i", (scene, until) => {
    const played = scenes[scene]();
    expect([played.at(until - 1).move(0, draw), played.at(until).move(0, draw)]).toEqual(["busy", "resting"]);
  });

  test.each([
    ["a shipment", 1, hire("2S")],
    ["a shipment", 1, draw],
    ["a shipment", 2, ship("2H", 0)],
    ["a sabotage", 1, ship("2H", 0)],
    ["a pick", 1, hire("2S")],
  ])("after %s, seat %i may %j at once", (scene, seat, move) => {
    expect(scenes[scene]().move(seat, move)).toBe("played");
  });

  test("a window can be answered in its last millisecond, and closes as of its deadline however late it is seen", () => {
    expect(scenes["a smuggle"]().at(3_499).move(1, fire("KS"))).toBe("played");
    expect(scenes["a smuggle"]().at(3_500).move(1, fire("KS"))).toBe("no-window");
    expect(scenes["a smuggle"]().at(9_000).round.seats[0].readyAt).toBe(5_500);
  });
});

describe("a draw's rest", () => {
  const restOf = (hand, options) =>
    game({ stock: 200, seats: [{ hand }, PORT], ...options }).play(0, draw).round.seats[0].readyAt;

  test.each([
    [7, 1_800],
    [8, 2_400],
    [9, 3_000],
    [20, 9_600],
  ])("with %i cards is %i", (hand, ms) => {
    expect(restOf(hand)).toBe(ms);
  });

  test("follows from the pace, and there is none with no rests or in turns mode", () => {
    expect(
      [{ pace: PACES.blitz }, { pace: { restMs: 0 } }, { mode: "turns" }].map((options) => restOf(9, options)),
    ).toEqual([1_750, 0, 0]);
  });
});

test("locks are named in the order busy, resting, locked, claimed", () => {
  const played = table().play(3, ship("2H", 2)).play(1, hire("2S")).at(1_000).play(0, ship("2H"));
  const attack = ship("3H", 2);
  expect([1_199, 1_200, 1_800].map((now) => played.at(now).move(1, attack))).toEqual(["resting", "locked", "claimed"]);
  expect(table().play(0, ship(SMUGGLE)).play(2, ship("2H", 0)).move(0, attack)).toBe("busy");
});

test("no lock stops an answer", () => {
  const resting = table().play(1, draw).play(0, ship(SMUGGLE));
  const busy = table().play(1, ship(SMUGGLE, 2)).play(0, ship(SMUGGLE));
  expect([resting.move(1, accept), busy.move(1, fire("KS"))]).toEqual(["played", "played"]);
});

test("a claim has no end while its window is open, and ends with its holder's next action", () => {
  const played = table().play(0, ship(SMUGGLE));
  expect(played.round.seats[1].claim).toEqual({ by: 0, until: null });
  expect(played.play(1, accept).at(2_000).play(0, draw).move(2, ship("2H"))).toBe("played");
});

describe("an armed move", () => {
  const shipped = () => table().play(0, ship("2H"));

  test("is played at the first instant that no lock stops it", () => {
    const played = shipped().arm(0, draw).arm(1, ship("2H", 3));
    expect(nextDue(played.round)).toBe(800);
    expect(played.at(9_000).happenings).toEqual(["armed 1 800", "armed 0 2000"]);
  });

  test("is played at once if nothing stops it, and refused now for its cards", () => {
    expect([shipped().move(2, draw, true), shipped().move(0, ship("AD"), true)]).toEqual(["played", "not-in-hand"]);
    expect([shipped().move(0, pass, true), shipped().move(0, accept, true)]).toEqual(["must-draw", "no-window"]);
  });

  test("is dropped with its refusal if it has become invalid", () => {
    const played = table().play(0, sabotage("3H 4H")).arm(2, ship("4H")).at(1_200).play(1, hire("2H"));
    expect(played.at(9_000).happenings).toEqual(["dropped 2 2200 illegal-lead"]);
    expect(played.round.armed).toEqual([]);
  });

  test("is replaced by an action that is armed or played, but not by a refused one or an answer", () => {
    const armed = (played) => played.round.armed.map(({ move }) => move);
    const played = shipped().arm(2, ship("2H")).arm(2, ship("3H"));
    played.move(2, pass);
    played.play(3, ship(SMUGGLE, 2)).play(2, accept);
    expect(armed(played)).toEqual([ship("3H")]);
    expect(armed(played.play(2, draw))).toEqual([]);
  });

  test("is dropped by disarming, and by the round's end", () => {
    const played = table(200, { roundMs: 2_000 }).play(0, ship("2H")).arm(0, draw);
    expect(disarm(played.round, 0, 1).armed).toEqual([]);
    expect([played.at(9_000).happenings, played.round.armed]).toEqual([["clock 2000"], []]);
  });

  test("goes before one armed later, and before a move that arrives at that instant", () => {
    const played = shipped().arm(2, ship("2H")).arm(3, ship("2H")).arm(2, ship("3H")).at(3_000);
    expect([played.happenings, played.move(0, ship("3H"))]).toEqual([["armed 3 3000"], "claimed"]);
  });

  test("that waits only for a claim stops the holder attacking that target again", () => {
    const played = shipped().arm(2, ship("2H")).at(2_000);
    expect(played.move(0, ship("3H"))).toBe("claimed");
    expect(played.play(0, ship("3H", 3)).happenings).toEqual(["armed 2 2000"]);
  });

  test("that waits for more than the claim does not stop the holder", () => {
    const played = shipped().at(1_500).play(2, draw).arm(2, ship("2H")).at(2_000);
    expect(played.move(0, ship("3H"))).toBe("played");
  });

  test("of the holder's waits for a rival who comes free at the same instant", () => {
    const played = shipped().at(800).play(2, hire("2S")).arm(2, ship("2H")).arm(0, ship("3H"));
    expect(played.at(3_000).happenings).toEqual(["armed 2 3000"]);
  });
});

test("at one instant the clock goes first, then windows from the oldest, then armed moves", () => {
  const crowded = (roundMs) =>
    game({ stock: 200, pace: { roundMs, restMs: 3_500 }, seats: Array(5).fill(PORT) })
      .play(4, hire("2S"))
      .arm(4, draw)
      .play(2, ship(SMUGGLE, 3))
      .play(0, ship(SMUGGLE))
      .at(3_500).happenings;
  expect(crowded(3_501)).toEqual(["silence 3 3500", "silence 1 3500", "armed 4 3500"]);
  expect(crowded(3_500)).toEqual(["clock 3500"]);
});

test("resuming moves every deadline later by the gap, and gives windows and the turn their full time", () => {
  const { round } = table().play(0, ship("2H")).play(2, ship(SMUGGLE, 3));
  expect(resume(round, 500, 10_500)).toMatchObject({
    endsAt: 250_000,
    windows: [{ until: 14_000 }],
    seats: [{ readyAt: 12_000 }, { lockedUntil: 10_800, claim: { until: 13_000 } }, { readyAt: 0 }, {}],
  });
  expect(resume(game({ mode: "turns", seats: [{}, {}] }).round, 40_000, 90_000).turnUntil).toBe(135_000);
});

test("the named paces are those of the rules", () => {
  expect(Object.values(PACES).map(Object.values)).toEqual([
    [500, 700, 500, 2_000, 4_000, 120_000, 20_000],
    [800, 1_200, 1_000, 3_500, 6_000, 240_000, 45_000],
    [1_200, 3_000, 1_500, 6_000, 10_000, 480_000, 120_000],
  ]);
});
