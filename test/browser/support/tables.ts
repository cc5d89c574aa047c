/** Tables set up to order, with socket clients in the other seats. */
import { connect, createApi } from "../../../web/client/node.ts";
import { CARDS, DECK, seeded, shuffled } from "../../../worker/game/engine/index.ts";

export const SIZES = {
  phone: { width: 360, height: 640 },
  short: { width: 375, height: 553 },
  sideways: { width: 640, height: 360 },
  tablet: { width: 768, height: 1024 },
  desktop: { width: 1280, height: 720 },
  wide: { width: 1920, height: 1080 },
};

/** None is a name that the page makes up, or one of the two would be given a number. */
const NAMES = ["Mallard", "Wolfeschlegelsteinhausen", "مرغ دریایی", "Teal", "海鷗", "Wigeon", "Gadwall"];

export const cards = (codes) => codes.match(/\S+/g) ?? [];

export const pile = (count, seed = count) => shuffled(seeded(seed), Array(8).fill(DECK).flat()).slice(0, count);

/** A hand of `size` with as many different cards as there can be. */
export const handOf = (size) => [...shuffled(seeded(size), CARDS), ...CARDS].slice(0, size);

/** The page is somebody's who has played before, so the table does not stop to guide them. */
export const skipGuide = (page) => page.addInitScript(() => localStorage.setItem("ciq.taught", "true"));

export function stateOf(connection, test = () => true) {
  return new Promise((resolve) => {
    const check = () => connection.state && test(connection.state) && resolve(connection.state);
    connection.on("state", check);
    check();
  });
}

/** The page sits first and starts the match, unless told not to. `others` are the connections of the remaining seats. */
export async function setUpTable(
  page,
  origin,
  { position, pace = {}, start = true, names = NAMES, pageOrigin = origin, ...options },
) {
  const timing = { countdownMs: 0, roundMs: 600_000, ...pace };
  const { id, url } = await createApi(origin).createTable({ position, pace: timing, ...options });
  await page.goto(`${pageOrigin}/t/${id}`);
  await page.locator(".players").waitFor();

  const others = [];
  for (const name of names.slice(0, position.seats.length - 1 - (options.bots?.length ?? 0))) {
    others.push(connect(url, { name }));
    await stateOf(others.at(-1));
  }
  page.once("close", () => {
    for (const other of others) other.close();
  });
  if (start) {
    await page.locator(".next-step button").click();
    await page.locator(".board").waitFor();
    await Promise.all(others.map((other) => stateOf(other, ({ phase }) => phase !== "waiting")));
  }
  return { id, url, others };
}

/** A table in the thick of a round. Every opponent can ship 4H, or smuggle 4H TH, to anyone. */
export function crowd(seats, hand) {
  const opponent = (seat) => ({
    hand: cards("4H TH 3C KC 9S 2D 7D"),
    tolerance: [["9C", "6S", "TD", "4D"][seat % 4]],
    import: pile(seat === 1 ? 104 : seat * 2),
  });
  return {
    stock: pile(120),
    seats: [
      { hand, tolerance: ["6D"], import: pile(17) },
      ...Array.from({ length: seats - 1 }, (_, i) => opponent(i + 1)),
    ],
  };
}

export const HAND = cards("3S 9S 2H 6H QH 2D TD");
/** Locks and windows that outlast any test, and the opposite. */
export const SLOW = { transitMs: 300_000, restMs: 300_000, fireMs: 300_000, pickMs: 300_000, breakMs: 300_000 };
export const FREE = { ...SLOW, transitMs: 0, restMs: 0, claimMs: 0 };

/** The first seat goes out by shipping 9S to the second. */
export const LAST_MOVE = {
  seats: [
    { hand: HAND, export: pile(2), tolerance: ["6D"] },
    { hand: HAND, export: pile(20), tolerance: ["9C"] },
  ],
};

export const attack = (target, codes, sabotage) => ({
  type: "attack",
  target,
  ship: cards(codes),
  ...(sabotage && { sabotage: cards(sabotage) }),
});
