import { expect, test } from "vitest";
import { RecordedLink } from "../../web/session/recorded-link.ts";
import { cardsShowing } from "../../worker/game/engine/index.ts";
import { attacksIn, awardsFor, lastStepOf, winningMove } from "../../worker/game/puzzles/highlights.ts";
import { playing } from "../table/harness.ts";

/** The Records of a match among bots, and one person who never moves. */
function matchOfBots(seed) {
  const table = playing({ seed, bots: ["easy", "normal", "hard"] }, ["ann"]).waitFor("matchOver", "ann");
  const { round, seats, matchWinners } = table.view;
  return {
    records: Array.from({ length: round }, (_, index) => table.record(index + 1)),
    finishers: seats.map(({ name, bot }, seat) => ({ name, isBot: bot !== null, hasWon: matchWinners.includes(seat) })),
  };
}

const MATCHES = [1, 2, 3, 4, 5, 6].map(matchOfBots);

/** Each seat's figure for each award, worked out from the states of the replays. */
function figuresOf(records) {
  const figures = {};
  const note = (kind, seat, figure, join = Math.max) => {
    figures[kind] ??= [0, 0, 0, 0];
    figures[kind][seat] = join(figures[kind][seat], figure);
  };
  const sum = (a, b) => a + b;
  for (const record of records) {
    const states = new RecordedLink(record, 1).moments.map(({ state }) => state);
    const [load, smugglers] = [[], []];
    for (const event of states.flatMap(({ events }) => events)) {
      const count = event.type === "ship" ? event.cards.length : event.type === "cargo" ? event.count : 0;
      if (event.type === "ship") [load[event.from], smugglers[event.to]] = [0, event.from];
      if (event.type === "ship") note("chain", event.from, count);
      if (count > 0) load[event.from] += count;
      if (count > 0) note("shipment", event.from, load[event.from]);
      if (count > 0) note("buried", event.to, count, sum);
      if (event.type === "accept") note("smuggler", smugglers[event.seat], 1, sum);
      if (event.type === "fire") note("inspector", event.seat, 1, sum);
      if (event.type === "sabotage") note("saboteur", event.from, 1, sum);
    }
    for (const seat of record.winners)
      for (const { seats } of states) note("comeback", seat, cardsShowing(seats[seat]));
  }
  return figures;
}

test("every match has two or three awards, each for a different seat that alone leads in it", () => {
  for (const { records, finishers } of MATCHES) {
    const [awards, figures] = [awardsFor(records, finishers), figuresOf(records)];
    expect(new Set(awards.map(({ seat }) => seat)).size).toBe(awards.length);
    expect([2, 3]).toContain(awards.length);
    for (const { kind, seat, figure } of awards)
      expect(figures[kind].flatMap((other, index) => (other >= figure ? [[index, other]] : []))).toEqual([
        [seat, figure],
      ]);
  }
});

test("what a covering bot did is nobody's, and there are no totals once someone has gone", () => {
  for (const { records, finishers } of MATCHES) {
    const covered = awardsFor(
      records,
      finishers.map((finisher) => ({ ...finisher, isBot: false })),
    );
    expect(covered.filter(({ kind }) => kind !== "buried")).toEqual([]);
    const renamed = awardsFor(records, finishers.with(0, { ...finishers[0], name: "Another" }));
    expect(renamed.filter(({ kind }) => !["shipment", "comeback", "chain"].includes(kind))).toEqual([]);
    expect(renamed.length).toBeGreaterThan(0);
  }
});

test("the winning move is the replay's last, and its size is what its target gained", () => {
  const records = MATCHES.flatMap(({ records }) => records);
  for (const record of records) {
    const { moments } = new RecordedLink(record, 1);
    const winning = winningMove(record);
    expect(lastStepOf(record)).toBe(moments.length - 1);
    expect(
      attacksIn(record).every(({ laidAt }) => moments[laidAt].state.events.some((event) => "cards" in event)),
    ).toBe(true);
    if (winning?.laidAt !== lastStepOf(record) || winning.move.sabotage) continue;
    const [before, after] = moments.slice(-2).map(({ state }) => cardsShowing(state.seats[winning.move.target]));
    expect(after - before).toBe(winning.size);
  }
  expect(records.filter(winningMove).length).toBeGreaterThan(0.9 * records.length);
});
