/** Rearranges all that Ann and a watcher may not see, and expects every frame and response of theirs to stay the same. */
import { expect, test } from "vitest";
import { DECK, seeded, shuffled } from "../../worker/game/engine/index.ts";
import { cards, DRAW, keyOf, ship } from "../support/site.ts";
import { site } from "./harness.ts";

/** In a pile, `?3` is three hidden cards. Those that are named get laid, end on top of a pile, or come to Ann's hand. */
const STORIES = {
  "with a Stock": {
    stock: "?20 QD 5C ?1 ?1 7C ?11 ?1",
    seats: [
      { hand: "2H 3S 4S 5S 6S 7S 8S", tolerance: "?2 9D", import: "?2 3D", export: "?2" },
      { hand: "2S TS ?5", tolerance: "?1 6D", import: "?3 4D", export: "?4" },
    ],
    async play(ann, bob) {
      await bob.move(DRAW);
      await bob.move(ship(0, "2S TS"));
      await bob.move({ type: "hire", card: bob.state.you.hand[0] }, { arm: true });
      await bob.ask({ type: "disarm" });
      await ann.move({ type: "fire", card: "KS" });
      await ann.move({ type: "accept" });
      await ann.move(ship(1, "2H"));
      await ann.move(ship(1, "3S 8S"));
      expect(ann.state.windows).toMatchObject([{ kind: "fire", to: 1 }]);
    },
  },
  "with a pick from the hand": {
    stock: "",
    seats: [
      { hand: "2H 3S 4S 5S 6S 7S 8S", import: "?2 3D", export: "?9" },
      { hand: "4H 9C ?5", export: "JD" },
    ],
    async play(ann, bob) {
      const { you, windows } = await bob.move(ship(0, "4H"));
      expect(windows).toMatchObject([{ kind: "pick", owed: 3 }]);
      await bob.move({ type: "pick", cards: [...you.hand.slice(-2), "9C"] });
      expect((await ann.latest()).seats[0].import).toEqual({ count: 8, top: "9C" });
    },
  },
};

async function tell({ stock, seats, play }, seed) {
  const deck = shuffled(seeded(seed), [...DECK, ...DECK]);
  const pile = (text) =>
    cards(text).flatMap((word) => (word[0] === "?" ? deck.splice(0, Number(word.slice(1))) : word));
  const piles = (seat) => Object.fromEntries(Object.entries(seat).map(([name, text]) => [name, pile(text)]));
  const { id, ann, bob } = await site.duel({ position: { stock: pile(stock), seats: seats.map(piles) } });
  const watcher = await site.watch(id);
  await play(ann, bob);

  const latecomers = [await site.join(id, "Ann"), await site.join(id, "Cy"), await site.watch(id, "Bob")];
  const peers = [ann, watcher, ...latecomers];
  for (const peer of [bob, ...peers]) await peer.latest();
  const responses = await Promise.all(
    ["", "/rounds/1", "/rounds/0", "/matches/1"].map((path) => site.get(`/tables/${id}${path}`)),
  );
  const text = (value) =>
    JSON.stringify(value, null, 1)
      .replaceAll(id, "ID")
      .replace(/move-\d+/g, "MOVE");
  return { others: text([peers.map(({ frames }) => frames), responses]), bob: text(bob.frames) };
}

test.each(Object.keys(STORIES))("hidden cards change nothing that others are told, %s", async (story) => {
  const first = await tell(STORIES[story], 0);
  for (let seed = 1; seed <= 8; seed++) {
    const { others, bob } = await tell(STORIES[story], seed);
    expect(others).toBe(first.others);
    expect(bob).not.toBe(first.bob);
  }
  expect(first.others + first.bob).not.toContain(keyOf(""));
});
