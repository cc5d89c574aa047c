import { describe, expect, test } from "vitest";
import { MAX_ACTIONS } from "../../worker/game/engine/index.ts";
import { accept, draw, fire, game, hire, pass, pick, ship } from "./notation.ts";

describe("going out", () => {
  test("needs no window if the laid cards were the last, and the worker does not count", () => {
    const seats = [{ hand: "2H 9H", tolerance: "6D" }, { tolerance: "6S" }];
    const { round } = game({ stock: 0, seats }).play(0, ship("2H 9H"));
    expect([round.outcome, round.windows]).toEqual([{ reason: "out", winners: [0] }, []]);
  });

  test.each([
    [2, [0]],
    [3, undefined],
  ])("comes before the top-up: an empty hand with a Stock of %i and two cargo gives %j", (stock, winners) => {
    const { round } = game({ asIs: true, stock, seats: [{ hand: "2H" }, {}] }).play(0, ship("2H"));
    expect(round.outcome?.winners).toEqual(winners);
  });

  test.each([
    [accept, [0]],
    [fire("KS"), undefined],
  ])("by a smuggled card answered %j gives %j", (answer, winners) => {
    const seats = [{ hand: "2H 9H 3S 4S 5S" }, { hand: "KS 2D", tolerance: "6S" }];
    expect(game({ stock: 0, seats }).play(0, ship("2H 9H")).play(1, answer).round.outcome?.winners).toEqual(winners);
  });

  test("is shared by all with no cards when anyone takes the last of the Stock", () => {
    const seats = [{ hand: "JO" }, {}, { hand: "" }, {}];
    const played = game({ asIs: true, mode: "turns", stock: 1, seats }).play(0, ship("JO", 3)).play(1, draw);
    expect(played.round.outcome).toEqual({ reason: "out", winners: [0, 2] });
  });

  test("by another's top-up ends the round there", () => {
    const played = game({ asIs: true, mode: "turns", stock: 1, seats: [{ hand: "JO" }, { hand: 2 }] });
    expect(played.play(0, ship("JO")).round).toMatchObject({ outcome: { winners: [0] }, turn: null, turnUntil: null });
  });

  test("leaves pending cargo where it is", () => {
    const seats = [{ hand: "2H 9H" }, { tolerance: "6S" }, {}];
    const played = game({ asIs: true, stock: 1, seats }).play(0, ship("2H 9H")).play(2, draw).at(10_000);
    expect([played.round.outcome.winners, played.received(1), played.move(1, accept)]).toEqual([[0], 2, "game-over"]);
  });
});

describe("a round that nobody finishes", () => {
  const stuck = (hands, mode = "turns") => game({ mode, stock: 0, seats: hands.map((hand) => ({ hand })) });

  test.each([
    [["JO 2S", "3S 3D", "4S 4D"], [0]],
    [
      ["JO 2S 2D", "3S 3D", "4S 4D"],
      [0, 2],
    ],
  ])("of %j goes by the clock to the fewest cards, %j", (hands, winners) => {
    const played = stuck(hands, "realtime").play(0, ship("JO"));
    expect(played.at(239_999).round.outcome).toBeNull();
    expect(played.at(240_000).round.outcome).toEqual({ reason: "clock", winners });
  });

  test("is won by nobody if nobody shipped", () => {
    const { round } = stuck(["2S", "3S 3D"]).play(0, pass).play(1, pass);
    expect(round.outcome).toEqual({ reason: "passed", winners: [] });
  });

  test("ends when all have passed since the last other action", () => {
    const played = stuck(["2S 2D", "JO 3S 3D 3H 3C"]).play(0, pass).play(1, ship("JO", 0)).play(0, hire("2S"));
    expect(played.play(1, pass).round.outcome).toBeNull();
    expect(played.play(0, pass).round.outcome).toEqual({ reason: "passed", winners: [0] });
  });

  test("does not end by one player passing twice", () => {
    expect(stuck(["2S", "3S"], "realtime").play(0, pass).at(1_200).play(0, pass).round.outcome).toBeNull();
  });

  test("ends after 2,000 actions, of which an answer is not one", () => {
    const seats = [{ hand: "2H 3S 4S 5S" }, { hand: "2D 3D", tolerance: "9D" }];
    const played = game({ stock: 0, pace: { restMs: 0, transitMs: 0 }, seats });
    played.play(0, ship("2H")).play(0, pick(""));
    for (let action = 2; action < MAX_ACTIONS; action++) played.play(0, pass);
    expect([MAX_ACTIONS, played.round.outcome]).toEqual([2_000, null]);
    expect(played.play(0, pass).round.outcome).toEqual({ reason: "actions", winners: [0, 1] });
  });
});

describe("turns mode", () => {
  const turns = (stock = 60) =>
    game({ mode: "turns", stock, turn: 2, seats: [{ tolerance: "6S" }, {}, { hand: "2H 9H 3H" }] });

  test("goes round the seats with no rest, lock or claim, and a player tops up as their turn begins", () => {
    const played = turns().play(2, ship("2H", 0)).play(0, ship("7C"));
    expect([played.round.turn, played.round.seats[2].hand.length]).toEqual([1, 6]);
    expect(played.play(1, draw).round.seats[2].hand).toHaveLength(7);
  });

  test.each([
    [60, "draw"],
    [0, "pass"],
  ])("with a Stock of %i, a silent turn is a %s", (stock, type) => {
    const played = turns(stock);
    expect(played.at(44_999).round.turn).toBe(2);
    expect(played.at(45_000).round).toMatchObject({ turn: 0, turnUntil: 90_000 });
    expect(played.events.at(-1)).toMatchObject({ type, seat: 2 });
  });

  test("a window lasts a turn's time, during which the turn has no deadline", () => {
    const played = turns().at(1_000).play(2, ship("2H 9H", 0));
    expect(played.round).toMatchObject({ turn: 2, turnUntil: null, windows: [{ until: 46_000 }] });
    expect(played.at(50_000).round).toMatchObject({ turn: 0, turnUntil: 91_000, windows: [] });
  });

  test("has no round clock, and arms nothing", () => {
    const played = turns().play(2, ship("2H 9H", 0));
    expect([played.move(2, draw, true), played.move(1, draw, true)]).toEqual(["busy", "not-your-turn"]);
    expect(played.at(500_000).round.outcome).toBeNull();
  });
});
