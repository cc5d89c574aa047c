/** What the page forecasts for a move is what the table then does, and what it sends is what it showed. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isSmuggle, moveOf, partsOf } from "../../web/table/model/draft.ts";
import * as engine from "../../worker/game/engine/index.ts";
import { randomMove, randomPosition } from "../engine/random-play.ts";
import { seatedAt } from "./support.ts";

const { below, cardsAfter, cardsLeft, forecast, oneOf, sightOf } = engine;
const OTHERS = ["bob", "cat"];
const PACE = { transitMs: 0, restMs: 0, claimMs: 0, breakMs: 600_000 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const isWithin = (count, { min, max }) => count >= min && count <= max;
const cargoFrom = (changes) =>
  changes
    .flatMap(({ events }) => events)
    .reduce(
      (sum, { type, from, count, cards }) =>
        sum + (from !== 0 ? 0 : type === "cargo" ? count : type === "unload" ? cards.length : 0),
      0,
    );

/** One round of taps, drags and keys at random, among others who move at random. Each promise that is checked is counted. */
async function playAtRandom(seed, checked) {
  const random = engine.seeded(seed);
  const page = seatedAt({ position: randomPosition(3, random), pace: PACE, mode: oneOf(random, engine.MODES) });
  const { core, controller } = page;
  const round = () => core.table.round;
  const check = (promise, holds) => {
    checked[promise] = (checked[promise] ?? 0) + 1;
    if (!holds) throw new Error(`Seed ${seed}: untrue of ${promise}: ${JSON.stringify(page.moves.at(-1))}`);
  };
  const pass = async (ms) => {
    for (let left = ms; left > 0; left -= 500) {
      core.now += 500;
      await vi.advanceTimersByTimeAsync(500);
      page.wait(0);
    }
  };
  const anyCard = () => oneOf(random, page.state.you.hand);

  /** `commit` is the tap or the drop that sends the draft. */
  const send = async (commit) => {
    const { draft } = page;
    const [sight, sent, from] = [page.sender.sight.value, page.moves.length, core.changes.length];
    commit();
    await vi.advanceTimersByTimeAsync(0);
    if (page.moves.length === sent) return;
    const move = page.moves.at(-1);
    check("a sent move", JSON.stringify(move) === JSON.stringify(moveOf(draft)));
    if (page.state.you.armed || page.notice) return;
    if (move.type === "hire")
      return check("a hire's total", cardsLeft(round().seats[0]) === cardsAfter(sight, "hire").max);
    if (partsOf(draft).ship.length === 0) return;

    const { cargo, smuggled, wins } = forecast(sight, move);
    const window = engine.windowFor(round().windows, move.target, "fire");
    check("a smuggle", round().outcome || smuggled === (window?.from === 0));
    if (window?.from === 0) page.others(OTHERS[move.target - 1], { type: "accept" });
    if (engine.windowFor(round().windows, 0, "pick")) await pick();
    else check("cargo", isWithin(cargoFrom(core.changes.slice(from)), cargo) || round().outcome);
    if (wins !== "maybe") check("a win", (wins === "yes") === (round().outcome?.winners.includes(0) ?? false));
  };

  /** Chooses cards, and then lets the window run out. */
  const pick = async () => {
    if (page.answer.window.value?.kind !== "pick") return;
    for (let taps = below(random, 4); taps > 0; taps--) controller.tapCard(anyCard());
    const [shown, from] = [page.answer.chosen.value, core.changes.length];
    while (page.answer.window.value?.kind === "pick") await pass(500);
    const gone = core.changes
      .slice(from)
      .flatMap(({ events }) => events)
      .find((event) => event.type === "unload" && event.from === 0);
    check("a pick", gone.cards.join() === shown.join());
  };

  const answer = async () => {
    const { from } = page.answer.window.value;
    const kind = page.answer.chosen.value.length > 0 && below(random, 2) ? "fire" : "accept";
    const promised = cardsAfter(page.sender.sight.value, kind);
    if (page.state.you.armed) controller.disarm();
    page.answer[kind]();
    await vi.advanceTimersByTimeAsync(0);
    const owed = engine.windowFor(round().windows, from, "pick");
    if (owed)
      page.others(OTHERS[from - 1], {
        type: "pick",
        cards: round().seats[from].hand.slice(0, below(random, owed.owed + 1)),
      });
    check(`the total after "${kind}"`, isWithin(cardsLeft(round().seats[0]), promised));
  };

  const othersMove = () => {
    const seat = 1 + below(random, 2);
    const shown = () => {
      const sight = page.sender.sight.value;
      return sight && [page.draft.cards.join(), isSmuggle(page.draft, sight)];
    };
    controller.disarm();
    const before = shown();
    core.move(OTHERS[seat - 1], randomMove(sightOf(round(), seat), random));
    page.hear();
    const after = shown();
    if (!after || page.answer.window.value || (after[0] === before[0] && after[1] <= before[1])) return;
    // A tap that was meant for the draft as it had been.
    const sent = page.moves.length;
    controller.send();
    check("a draft that is spoilt", page.notice !== null && page.moves.length === sent);
  };

  const steps = [
    ...Array(5).fill(() => controller.tapCard(anyCard())),
    ...Array(4).fill(othersMove),
    () => page.builder.aim(1 + below(random, 2)),
    () => page.builder.toggle(oneOf(random, ["sabotage", "hire"])),
    () => pass(500),
    () => send(() => controller.send()),
    () => send(() => controller.send()),
    () => {
      const target = 1 + below(random, 2);
      if (!page.drag.start(anyCard())) return;
      page.drag.over(target);
      return send(() => page.drag.drop(target));
    },
  ];
  for (let step = 0; step < 60 && !round().outcome; step++) {
    if (page.answer.window.value?.kind === "fire") await answer();
    else if (page.answer.window.value) await pick();
    else if (page.state.you.hand.length > 0) await oneOf(random, steps)();
  }
}

test("over rounds played at random, every forecast comes true and every move is sent as shown", async () => {
  const checked = {};
  for (let seed = 0; seed < Number(process.env.ROUNDS ?? 250); seed++) await playAtRandom(seed, checked);
  expect(Object.keys(checked)).toHaveLength(9);
  expect(Math.min(...Object.values(checked))).toBeGreaterThanOrEqual(3);
});
