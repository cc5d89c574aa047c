/** The page's sounds, rendered by a real browser and measured. */
import { build } from "vite";
import { effectsOf } from "../../web/table/model/effects.ts";
import { notesOf } from "../../web/table/model/notes.ts";
import { expect, test } from "./support/fixtures.ts";

const SEATS = Array(8).fill({ name: "" });
const notesFor = (events, play = null, more = {}) => {
  const state = { events, seats: SEATS, phase: "playing", you: { seat: 0 }, ...more };
  return notesOf(state, effectsOf(state, play));
};

/** A chain of these cards, which carry so much each. */
function shipment(carries, to = 0) {
  const [cards, carried] = [Object.keys(carries), Object.values(carries)];
  const cargo = { type: "cargo", from: 1, to, source: "stock", count: carried.reduce((sum, count) => sum + count) };
  return notesFor([{ type: "ship", from: 1, to, cards }, cargo], { from: 1, to, ship: cards, carried });
}

const HUGE = { TH: 10, QH: 10, KH: 44 };
const SOUNDS = {
  "a hit of 3": shipment({ "3H": 3 }),
  "a hit of 16": shipment({ "8H": 8, "8S": 8 }),
  "a hit of 64": shipment(HUGE),
  "64 between others": shipment(HUGE, 2),
  "an ousting": notesFor([{ type: "sabotage", from: 1, to: 0, ousted: true }]),
  "a firing": notesFor([{ type: "fire", seat: 0 }]),
  "a window": notesFor([{ type: "window", seat: 0 }]),
  "a draw": notesFor([{ type: "draw", seat: 0 }]),
  "the Stock's end": notesFor([{ type: "stockOut" }]),
  "a win": notesFor([{ type: "end", winners: [0] }], null, { winners: [0] }),
  "a loss": notesFor([{ type: "end", winners: [1] }], null, { winners: [1] }),
};

/** Runs in the page. Gives the peak, the loudest tenth of a second, and what is left at the end, in decibels of full scale. */
async function levelsOf(notes) {
  const rate = 44_100;
  const audio = new OfflineAudioContext(1, 4 * rate, rate);
  const synth = new window.sounds.Synth(audio);
  for (const note of notes) synth.play({ ...note, at: note.at + 300 });
  const samples = (await audio.startRendering()).getChannelData(0);
  const tenths = Array.from({ length: 40 }, (_, tenth) =>
    samples.subarray((tenth * rate) / 10, ((tenth + 1) * rate) / 10),
  );
  const powers = tenths.map((part) => Math.sqrt(part.reduce((sum, sample) => sum + sample ** 2, 0) / part.length));
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const [top, loudest, last] = [peak, Math.max(...powers), powers.at(-1)].map((level) => 20 * Math.log10(level));
  return { peak: top, loudest, last };
}

test("every sound can be heard, ends, follows the size of what happened, and does not clip even all at once", async ({
  page,
}) => {
  const lib = { entry: "web/table/view/synth.ts", name: "sounds", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  await page.addScriptTag({ content: output[0].code });
  const levels = {};
  for (const [name, notes] of Object.entries({ ...SOUNDS, "all at once": Object.values(SOUNDS).flat() }))
    levels[name] = await page.evaluate(levelsOf, notes);
  console.table(
    Object.entries(levels).map(([name, { peak, loudest }]) => [name, Math.round(peak), Math.round(loudest)]),
  );

  for (const [name, { peak, loudest, last }] of Object.entries(levels)) {
    expect.soft(peak, name).toBeLessThan(-1);
    expect.soft(loudest, name).toBeGreaterThan(-55);
    expect.soft(last, name).toBeLessThan(-80);
  }
  const louder = (a, b) => levels[a].loudest - levels[b].loudest;
  expect(louder("a hit of 16", "a hit of 3")).toBeGreaterThan(1);
  expect(louder("a hit of 64", "a hit of 3")).toBeGreaterThan(6);
  expect(louder("a hit of 64", "64 between others")).toBeGreaterThan(6);
});
