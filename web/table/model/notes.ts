/** What a change at the table sounds like. The larger it is, and the nearer to the player, the louder. */

import { KING, QUEEN, rankOf } from "../../../worker/game/engine/index.ts";
import type { GameEvent, State } from "../../client/index.ts";
import { type Effect, type Shipment, SPLASH_MS, THROW_MS } from "./effects.ts";
import { hasWon } from "./narration.ts";

export interface Note {
  voice: "pluck" | "knock" | "horn" | "hiss";
  hertz: number;
  /** In milliseconds. */
  at: number;
  lasts: number;
  /** From 0 to 1. */
  level: number;
}

/** What passes between two other ports is this much quieter. */
const FAR = 0.3;

/** A pentatonic scale from middle C, so that notes which overlap agree. */
function pitch(step: number): number {
  return 261.6 * 2 ** (Math.floor(step / 5) + ([0, 2, 4, 7, 9][((step % 5) + 5) % 5] as number) / 12);
}

function note(voice: Note["voice"], hertz: number, at: number, lasts: number, level: number): Note {
  return { voice, hertz, at, lasts, level };
}

function tune(steps: number[], at: number, gap: number, level: number): Note[] {
  return steps.map((step, index) => note("pluck", pitch(step), at + index * gap, 450, level));
}

function shipmentNotes({ counts, size, vessel, sailsAt, at, landedAt }: Shipment): Note[] {
  const counted = counts.flatMap(({ at, card }, index) => {
    const step = 2 + Math.min(index, 8);
    const rank = rankOf(card);
    return tune(rank === QUEEN ? [step, step + 5] : rank >= KING ? [step - 5, step, step + 3] : [step], at, 45, 0.4);
  });
  const weight = Math.min(1, Math.sqrt(size / 64));
  const knocks = Math.min(9, Math.ceil(size / 6));
  const landing = Array.from({ length: knocks }, (_, index) =>
    note(
      "knock",
      330 - 130 * weight + ((index * 53) % 70),
      at + (index * (landedAt - at)) / knocks,
      110,
      0.2 + 0.5 * weight,
    ),
  );
  const heavy = [
    note("horn", pitch(-2 * vessel - 1), sailsAt, 220 * vessel, 0.15 + 0.15 * vessel),
    note("knock", 150 - 40 * weight, landedAt, 200 + 250 * weight, 0.3 + 0.7 * weight),
  ];
  return [...counted, ...landing, ...(vessel > 0 ? heavy : [])];
}

function notesOfEffect(effect: Effect): Note[] {
  const { at } = effect;
  switch (effect.kind) {
    case "shipment":
      return shipmentNotes(effect);
    case "sabotage":
      return [
        note("hiss", 3_500, 0, THROW_MS, 0.15),
        note("knock", 130, at, 300, 0.7),
        note("hiss", 500, at, 300, 0.6),
      ];
    case "fired":
      return [...tune([9, 7, 4], at, 70, 0.35), note("hiss", 1_300, at + SPLASH_MS, 400, 0.5)];
    case "ousted":
      return [note("hiss", 1_300, at + SPLASH_MS, 400, 0.5)];
    case "hired":
      return tune([3, 5], at, 80, 0.3);
    case "draw":
      return [note("hiss", 2_600, at, 90, 0.25)];
    case "stockOut":
      return [note("horn", pitch(-7), at, 1_100, 0.5), note("horn", pitch(-4), at, 1_100, 0.35)];
    case "out":
      return [];
  }
}

function notesOfEvent(event: GameEvent, state: State, endsAt: number): Note[] {
  const { you, seats, phase } = state;
  switch (event.type) {
    case "joined":
      return phase === "waiting" || event.name !== seats[you.seat ?? -1]?.name ? tune([5, 8], 0, 110, 0.4) : [];
    case "countdown":
      return tune([0, 3], 0, 140, 0.4);
    case "deal":
      return tune([0, 3, 5], 0, 90, 0.45);
    case "window":
      return event.seat === you.seat ? tune([9, 6, 9, 6], 0, 110, 0.5) : [];
    case "end":
      return you.seat === null || hasWon(state)
        ? tune([0, 2, 3, 5, 7, 8, 10], endsAt, 95, 0.55)
        : tune([4, 2, -1], endsAt, 190, 0.35);
    default:
      return [];
  }
}

function isFarFrom(seat: number | null, effect: Effect): boolean {
  if (seat === null || effect.kind === "stockOut") return false;
  return "seat" in effect ? effect.seat !== seat : effect.from !== seat && effect.to !== seat;
}

export function notesOf(state: State, effects: Effect[]): Note[] {
  const endsAt = effects.find(({ kind }) => kind === "out")?.at ?? 0;
  return [
    ...state.events.flatMap((event) => notesOfEvent(event, state, endsAt)),
    ...effects.flatMap((effect) =>
      notesOfEffect(effect).map((note) =>
        isFarFrom(state.you.seat, effect) ? { ...note, level: FAR * note.level } : note,
      ),
    ),
  ];
}

/** What the player's phone does: when it starts, and then the times of buzzing and of stillness by turns. */
export function buzzOf({ events, you: { seat } }: State, effects: Effect[]): { at: number; pattern: number[] } | null {
  if (events.some((event) => event.type === "window" && event.seat === seat)) return { at: 0, pattern: [90, 60, 90] };
  const hit = effects.findLast((effect) => "to" in effect && effect.to === seat);
  if (!hit) return null;
  if (hit.kind !== "shipment") return { at: hit.at, pattern: [40] };
  const rumble = Array<number[]>(2 * hit.vessel)
    .fill([25, 55])
    .flat();
  return { at: hit.at, pattern: [...rumble, Math.min(160, 12 + 2 * hit.size)] };
}
