/** The voyage's stages, four to a harbour. Progress is kept by a stage's number, so new ones go at the end. */

import { ACE, KING, type Mode, type PaceName, QUEEN } from "../../../worker/game/engine/index.ts";
import type { Goal } from "./goals.ts";

/** How a port starts. Whatever is not given is as in any deal. */
export interface Side {
  /** Its rank, or "" for none. */
  worker?: string;
  /** Ranks that the hand is sure to have, with `*` for a Joker. Those in one word are of one suit. */
  holds?: string;
  /** Numbers of cards. */
  hand?: number;
  import?: number;
  export?: number;
}

export interface Stage {
  /** House bots, each with a strength. A bot's style goes with its name. */
  rivals: [name: string, strength: number][];
  pace?: PaceName;
  mode?: Mode;
  stock?: number;
  own?: Side;
  theirs?: Side;
  /** Ranks that are left out of the deal. */
  without?: string;
  /** Ranks of which each deck has four more. Against a limit of 2, a usual hand has too often nothing to play. */
  plenty?: string;
  /** The first passes the stage, and each earns a star. */
  goals: [Goal, Goal, Goal];
}

/** The first of a stage's rivals, as a portrait or a name needs them. */
export function captainOf({ rivals }: Stage): { name: string; bot: string } {
  return { name: rivals[0]?.[0] ?? "", bot: "normal" };
}

const WIN: Goal = ["win"];

export const STAGES: Stage[] = [
  // Bollard sprints, and is answered by one big shipment.
  {
    rivals: [["Bollard", 0]],
    pace: "relaxed",
    stock: 20,
    own: { worker: "4", holds: "369", import: 12 },
    theirs: { worker: "", import: 25 },
    goals: [WIN, ["chain", 3], ["moves", 4]],
  },
  {
    rivals: [["Bollard", 5]],
    pace: "relaxed",
    stock: 6,
    own: { worker: "4", holds: "A", import: 42 },
    theirs: { worker: "", import: 12 },
    without: "A",
    goals: [WIN, ["cargo", 40], ["moves", 2]],
  },
  {
    rivals: [["Bollard", 15]],
    stock: 0,
    own: { holds: "K5", import: 30, export: 28, worker: "4" },
    theirs: { worker: "", export: 20 },
    without: "A",
    goals: [WIN, ["cargo", 35], ["unaided"]],
  },
  {
    rivals: [["Bollard", 33]],
    stock: 40,
    theirs: { worker: "T" },
    goals: [WIN, ["chain", 4], ["seconds", 45]],
  },

  // Keel keeps a strict worker, which has to be ousted or bribed.
  {
    rivals: [["Keel", 15]],
    stock: 0,
    own: { holds: "2Q 2K", export: 20 },
    theirs: { worker: "2", export: 30 },
    without: "A",
    plenty: "2",
    goals: [["ousts", 1], ["moves", 4], ["unaided"]],
  },
  {
    rivals: [["Keel", 46]],
    stock: 0,
    own: { holds: "**", export: 28 },
    theirs: { worker: "2", export: 18 },
    without: "A",
    plenty: "**",
    goals: [WIN, ["outWith", 0], ["moves", 3]],
  },
  {
    rivals: [
      ["Keel", 36],
      ["Buoy", 36],
    ],
    stock: 30,
    own: { holds: "3J", import: 15 },
    theirs: { worker: "4", import: 45 },
    plenty: "2*",
    goals: [WIN, ["ousts", 2], ["chain", 4]],
  },
  {
    rivals: [["Keel", 42]],
    stock: 50,
    theirs: { worker: "4" },
    plenty: "2*",
    goals: [WIN, ["ousts", 2], ["seconds", 60]],
  },

  // Dinghy smuggles, and hopes that you will fire your worker.
  {
    rivals: [["Dinghy", 56]],
    stock: 20,
    own: { worker: "4", holds: "J Q", import: 35 },
    theirs: { import: 30 },
    goals: [WIN, ["noFire"], ["smuggles", 1]],
  },
  {
    rivals: [["Dinghy", 25]],
    stock: 0,
    own: { worker: "4", holds: "Q Q", export: 22 },
    theirs: { worker: "", export: 50 },
    without: "AK",
    plenty: "QQQ",
    goals: [
      ["outWith", QUEEN],
      ["cargo", 25],
      ["moves", 2],
    ],
  },
  {
    rivals: [["Dinghy", 57]],
    stock: 0,
    own: { worker: "4", import: 20, export: 40 },
    theirs: { worker: "5", export: 45 },
    without: "A",
    goals: [WIN, ["outWith", KING], ["fires", 1]],
  },
  {
    rivals: [
      ["Dinghy", 52],
      ["Crane", 52],
    ],
    own: { worker: "4" },
    goals: [WIN, ["smuggles", 2], ["noFire"]],
  },

  // Winch sabotages, and is answered by hiring again.
  {
    rivals: [["Winch", 56]],
    stock: 50,
    own: { worker: "", holds: "2 3", import: 20 },
    theirs: { import: 20 },
    goals: [WIN, ["hires", 2], ["seconds", 60]],
  },
  { rivals: [["Winch", 58]], mode: "turns", pace: "relaxed", goals: [WIN, ["hires", 2], ["unaided"]] },
  {
    rivals: [["Winch", 57]],
    stock: 0,
    own: { worker: "3", holds: "4", export: 36 },
    theirs: { worker: "7", export: 70 },
    without: "A",
    goals: [
      ["moves", 4],
      ["moves", 3],
      ["chain", 4],
    ],
  },
  { rivals: [["Winch", 60]], goals: [WIN, ["hires", 2], ["cargo", 40]] },

  // Tug hoards until a win turns up, so there is no time to lose.
  {
    rivals: [["Tug", 62]],
    stock: 60,
    theirs: { hand: 10, worker: "4" },
    goals: [WIN, ["ousts", 1], ["seconds", 40]],
  },
  { rivals: [["Tug", 72]], pace: "blitz", goals: [WIN, ["noDraw"], ["seconds", 30]] },
  {
    rivals: [
      ["Tug", 60],
      ["Bosun", 57],
      ["Hawser", 57],
    ],
    goals: [WIN, ["outWith", KING], ["cargo", 50]],
  },
  { rivals: [["Tug", 78]], goals: [WIN, ["ousts", 2], ["unaided"]] },

  // Davit plans.
  { rivals: [["Davit", 115]], mode: "turns", pace: "relaxed", goals: [WIN, ["outWith", ACE], ["unaided"]] },
  {
    rivals: [
      ["Bollard", 62],
      ["Keel", 62],
      ["Dinghy", 62],
      ["Winch", 62],
      ["Tug", 62],
    ],
    goals: [WIN, ["cargo", 60], ["unaided"]],
  },
  { rivals: [["Davit", 100]], pace: "blitz", goals: [WIN, ["seconds", 30], ["chain", 4]] },
  { rivals: [["Davit", 130]], goals: [WIN, ["cargo", 50], ["unaided"]] },
];
