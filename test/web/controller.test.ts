/** The table's model, driven as the view drives it, against the real table core. */

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { moveOf } from "../../web/table/model/draft.ts";
import { cardsOf } from "../../worker/game/engine/index.ts";
import { draw, hire, position, sabotage, ship } from "../engine/notation.ts";
import { cards, seatedAt } from "./support.ts";

const HAND = "3S 9S 2H 6H QH 2D TD";
const RIVAL = { hand: "4H TH 3C KC 9S 2D 7D", tolerance: "6S" };
const FREE = { transitMs: 0, restMs: 0, claimMs: 0 };

const table = (pace = {}, hand = HAND, rivals = [RIVAL, { ...RIVAL, tolerance: "4D", import: 9 }], more = {}) =>
  seatedAt({ pace, position: position({ stock: 200, seats: [{ hand, tolerance: "6D" }, ...rivals] }), ...more });

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("building a move", () => {
  test.each([
    ["9S", /^9♠ is above the limit of 6/],
    ["6H 3S", /^3♠ has neither the suit nor the rank of 6♥/],
    ["6H QH 2H", /^Nothing may follow a smuggled card/],
  ])("tapping %s says why the last cannot come next, until the next edit", (taps, why) => {
    const page = table().tap(taps);
    expect(page.notice).toMatch(why);
    page.builder.undo();
    expect(page.notice).toBeNull();
  });

  test("a notice clears itself", () => {
    const page = table().tap("9S");
    vi.advanceTimersByTime(4_000);
    expect(page.notice).toBeNull();
  });

  test("a notice goes with its cause", async () => {
    const turns = table({}, HAND, [RIVAL], { mode: "turns" });
    turns.controller.drawOrPass();
    await vi.advanceTimersByTimeAsync(0);
    turns.controller.drawOrPass();
    expect([turns.notice, turns.others("bob", draw).notice]).toEqual(["It is not your turn.", null]);

    const armed = table();
    for (let times = 0; times < 3; times++) {
      armed.controller.drawOrPass();
      await vi.advanceTimersByTimeAsync(0);
    }
    expect([armed.notice, armed.wait(5_000).notice]).toEqual([expect.stringMatching(/still waiting/), null]);
  });

  test("a card that is dragged onto half a sabotage, and does not match it, is refused", () => {
    const page = table();
    page.builder.toggle("sabotage");
    expect([page.tap("3S").drag.start("2D"), page.draft.cards]).toEqual([null, ["3S"]]);
    expect(page.notice).toMatch(/neither the suit nor the rank/);
  });

  test("a change of target can be taken back", () => {
    const page = table().tap("6H 2H 2D");
    page.builder.aim(2);
    expect(page.draft).toEqual({ kind: "ship", target: 2, cards: [] });
    page.builder.aim(1);
    expect(page.draft.cards).toEqual(cards("6H 2H 2D"));
  });

  test("a sabotage that is aimed at a port with no worker, and back, is still that sabotage", () => {
    const page = table({}, HAND, [RIVAL, { hand: 7 }]);
    page.builder.aim(1);
    page.builder.toggle("sabotage");
    page.tap("6H QH TD").builder.aim(2);
    expect([page.draft.cards, page.notice]).toEqual([["TD"], "That port has no worker to sabotage."]);
    page.builder.aim(1);
    expect(page.draft).toEqual({ kind: "sabotage", target: 1, cards: cards("6H QH TD") });
  });

  test("the preselected target is a port that a card can go to, and only such ports are lit", () => {
    const strict = { ...RIVAL, tolerance: "2C" };
    const page = table(FREE, "9S 9H 6H QH KD TD 7D", [strict, { ...RIVAL, import: 9 }]);
    expect([page.draft.target, page.builder.isOpen(1), page.builder.isOpen(2)]).toEqual([2, false, true]);
    page.builder.aim(1);
    page.controller.send();
    expect(page.notice).toBe("No card fits this port. Tap one that is lit.");
  });

  test.each([
    [200, "9S 9H QH KD", "No card fits any port. Tap Draw or Hire."],
    [0, "9S 9H QH KC", "No card fits any port. Tap Pass."],
  ])("with a Stock of %i and nothing to ship, Ship says what can be done", (stock, hand, advice) => {
    const page = seatedAt({
      position: position({ stock, seats: [{ hand: stock ? `${hand} 7C 7C 7C` : hand, tolerance: "6D" }, RIVAL] }),
    });
    page.controller.send();
    expect(page.notice).toBe(advice);
  });

  test("a drop sends the dragged chain if all of it fits that port, and otherwise leaves the draft as it was", async () => {
    const page = table(FREE).tap("6H");
    expect(page.drag.start("2H")).toEqual(["6H", "2H"]);
    page.drag.over(2);
    page.drag.drop(2);
    expect([page.moves, page.draft, page.notice]).toEqual([
      [],
      { kind: "ship", target: 1, cards: ["6H"] },
      "That port has limit 4, so 6♥ 2♥ cannot go.",
    ]);
    page.drag.start("2H");
    page.drag.over(1);
    page.drag.drop(1);
    expect(page.moves).toEqual([ship("6H 2H")]);
  });

  test("a hint is marked in any order of its cards, and is forgotten after the next move", async () => {
    const page = table(FREE).wait(4_000);
    page.controller.suggestions.suggest();
    const suggested = moveOf(page.draft);
    expect(page.suggestions.isHint({ type: "attack", target: 2, ship: cardsOf(suggested).reverse() })).toBe(true);
    page.controller.drawOrPass();
    await vi.advanceTimersByTimeAsync(0);
    expect(page.suggestions.isHint(suggested)).toBe(false);
  });

  test("a sabotage, a hire and a draw are each sent as built", async () => {
    const page = table(FREE);
    page.builder.toggle("sabotage");
    await page.tap("6H QH TD").send();
    page.builder.toggle("hire");
    await page.tap("2D").send();
    page.controller.drawOrPass();
    expect(page.moves).toEqual([{ ...sabotage("6H QH"), ship: ["TD"] }, hire("2D"), draw]);
  });

  test("Sabotage is refused at once against a port with no worker", () => {
    const page = table({}, HAND, [{ hand: 7 }]);
    page.builder.toggle("sabotage");
    expect([page.draft.kind, page.notice]).toEqual(["ship", "That port has no worker to sabotage."]);
  });

  test("a draft is cut back when another's move lowers the limit, and a tap that was already on its way sends nothing", async () => {
    const page = table().tap("2H 6H QH").others("bob", hire("9S"));
    expect(page.draft.cards).toEqual(cards("2H 6H QH"));
    page.others("cat", sabotage("7D 2D"));
    await page.send();
    expect([page.draft.cards, page.notice, page.moves]).toEqual([
      cards("2H 6H"),
      "That port has limit 2, so Q♥ cannot go.",
      [],
    ]);
    await page.wait(500).send();
    expect(page.moves).toEqual([ship("2H 6H")]);
  });

  test("a chain that becomes a smuggle says so, and taps and drops that were already on their way do nothing", async () => {
    const page = table({}, HAND, [{ ...RIVAL, hand: "3S 2C 2C 2C 2C 2C 2C" }]).tap("2H");
    page.drag.start("6H");
    page.drag.over(1);
    page.others("bob", hire("3S")).drag.drop(1);
    await page.tap("6H").send();
    expect([page.moves, page.draft.cards, page.notice]).toEqual([
      [],
      cards("2H 6H"),
      "The limit has dropped, so 6♥ would now be smuggled.",
    ]);
  });

  test("cards that a change of target took out do not come back after another move", async () => {
    const page = table(FREE).tap("6H QH");
    page.builder.aim(2);
    page.controller.drawOrPass();
    await vi.advanceTimersByTimeAsync(0);
    page.builder.aim(1);
    expect([page.draft.cards, page.builder.isOpen(2)]).toEqual([[], true]);
  });

  test.each([
    ["2H 9S 9D 8C 8S 7D KD", "2H", "No card matches that one. Tap Undo."],
    ["9H 9S 9D 8C 8S 7D KD", "", "No card fits any worker. Tap Sabotage to go back."],
  ])("in a sabotage from %s that cannot go on, Ship says how to get out of it", (hand, taps, advice) => {
    const page = table({}, hand, [RIVAL, { hand: 7 }]);
    page.builder.aim(1);
    page.builder.toggle("sabotage");
    page.tap(taps).controller.send();
    expect(page.notice).toBe(advice);
  });

  test("in turns mode it is built at any time, and sent only on one's turn", async () => {
    const page = table({}, HAND, [RIVAL], { mode: "turns" });
    await page.tap("2H").send();
    await page.tap("3S").send();
    expect([page.notice, page.moves]).toEqual(["It is not your turn.", [ship("2H")]]);
    await page.others("bob", draw).send();
    expect(page.moves).toEqual([ship("2H"), ship("3S")]);
  });

  test("Suggest lays out a winning move, but among people only after a wait", () => {
    const page = seatedAt({ position: position({ stock: 0, seats: [{ hand: "2H 9H" }, { hand: 9 }] }) });
    page.wait(3_999).controller.suggestions.suggest();
    expect(page.draft.cards).toEqual([]);
    page.wait(1).controller.suggestions.suggest();
    expect(page.draft.cards).not.toEqual([]);
  });
});

describe("arming", () => {
  async function armed() {
    const page = table().others("cat", ship("4H", 0));
    await page.tap("6H 2H").send();
    return page;
  }

  test("a move made while locked is armed, leaves the hand, and is played by itself", async () => {
    const page = await armed();
    expect(page.sender.committed.value).toEqual(ship("6H 2H"));
    expect(page.sender.sight.value.hand).toEqual(cards("3S 9S QH 2D TD"));
    expect([page.wait(800).sender.committed.value, page.log.at(-1)]).toEqual([
      null,
      expect.stringMatching(/^You ship/),
    ]);
  });

  test("a second move waits for the first to be cancelled", async () => {
    const page = await armed();
    await page.tap("3S").send();
    expect([page.moves.length, page.notice]).toEqual([1, expect.stringContaining("still waiting")]);
  });

  test("cancelling hands the cards back", async () => {
    const page = await armed();
    page.controller.disarm();
    expect([page.sender.committed.value, page.draft.cards]).toEqual([null, cards("6H 2H")]);
    expect(page.wait(800).state.you.played).toBeNull();
  });

  test("an armed move that fails says why, and hands back what still works", async () => {
    const page = table({}, HAND, [{ ...RIVAL, hand: "3S 2C 2C 2C 2C 2C 2C" }, RIVAL]).others("cat", ship("4H", 0));
    page.builder.aim(1);
    await page.tap("2H 6H QH").send();
    page.others("bob", hire("3S")).wait(800);
    expect([page.notice, page.draft.cards]).toEqual(["Nothing may follow a smuggled card.", cards("2H 6H")]);
  });
});

describe("a window", () => {
  test("for firing offers the least picture, takes another by a tap, and leaves the draft alone", () => {
    const page = table({}, "3S JS 2H 6H QH 2D TD").tap("2H").others("bob", ship("4H TH", 0));
    expect(page.answer.chosen.value).toEqual(["JS"]);
    expect([page.tap("3S").notice, page.answer.chosen.value]).toEqual([expect.stringContaining("picture"), ["JS"]]);
    page.tap("QH").answer.fire();
    expect([page.moves, page.answer.window.value, page.draft.cards]).toEqual([
      [{ type: "fire", card: "QH" }],
      undefined,
      ["2H"],
    ]);
  });

  test("takes the reason for a refused card with it when it closes", () => {
    const page = table().others("bob", ship("4H TH", 0));
    expect(page.tap("3S").notice).toContain("picture");
    expect(page.wait(3_500).notice).toBeNull();
  });

  test("for a pick is chosen card by card", async () => {
    const page = seatedAt({ position: position({ stock: 0, seats: [{ hand: HAND, export: 1 }, RIVAL] }) });
    await page.tap("3S").send();
    await page.tap("TD 2D").send();
    expect(page.moves.at(-1)).toEqual({ type: "pick", cards: ["QH", "2D"] });
  });

  test("is not answered when there is none", () => {
    const page = table();
    for (const answer of ["fire", "accept", "pick"]) page.answer[answer]();
    expect(page.moves).toEqual([]);
  });
});

describe("the log", () => {
  test.each([
    [ship("4H", 0), ["bob ships 4♥ and 4 cargo to you."]],
    [ship("4H TH", 2), ["bob ships 4♥ 10♥ to cat, smuggling the last."]],
    [sabotage("3C KC", undefined, 0), ["bob sabotages your worker: no limit."]],
    [sabotage("2D 7D", undefined, 2), ["bob sabotages cat’s worker: limit 7."]],
    [hire("9S"), ["bob hires a worker: limit 9."]],
    [draw, ["bob draws a card."]],
  ])("words %j", (move, lines) => {
    expect(table().others("bob", move).log).toEqual(lines);
  });

  test("gives the cargo after a window, and speaks aloud only what touches the player", () => {
    const page = table().others("bob", ship("4H TH", 2)).wait(3_500).others("cat", { type: "draw" });
    expect(page.log.slice(1, 3)).toEqual(["cat lets the smuggled card in.", "bob lands 14 cargo on cat."]);
    page.wait(3_000).others("bob", ship("3C", 0));
    expect(page.store.log.value.map(({ spoken }) => spoken)).toEqual([false, false, false, false, true]);
  });
});
