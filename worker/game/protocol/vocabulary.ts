/** The protocol's fixed words and defaults. They stand apart from the schemas so that a page can use them without a validator. */
import { PACES, type Pace, type PaceName, type RuleCode } from "../engine/index.ts";

export const LEVELS = ["easy", "normal", "hard", "master"] as const;
export type Level = (typeof LEVELS)[number];

/** What a seat's `bot` can be. A client may have a name for only these, so a master's is `hard`. */
export const BOT_LABELS = ["easy", "normal", "hard"] as const;
export type BotLabel = (typeof BOT_LABELS)[number];

export const MAX_STRENGTH = 130;
/** A bot's strength is from 0 to `MAX_STRENGTH`, and the named levels are points on that scale. */
export const STRENGTHS: Record<Level, number> = { easy: 30, normal: 60, hard: 100, master: MAX_STRENGTH };

/** Of two that are as near, the higher. */
export function nearestLevel(strength: number): Level {
  const distance = (level: Level): number => Math.abs(STRENGTHS[level] - strength);
  return LEVELS.reduce((nearest, level) => (distance(level) <= distance(nearest) ? level : nearest));
}

export const STYLES = ["hoarder", "smuggler", "saboteur", "inspector", "sprinter"] as const;
export type Style = (typeof STYLES)[number];

/** What a person can be seen as. The page offers the last three faces, and three of the flags, as prizes of the voyage. */
export const FACES = [
  "puffin",
  "gull",
  "pelican",
  "penguin",
  "seal",
  "walrus",
  "cat",
  "crab",
  "octopus",
  "fox",
  "narwhal",
] as const;
export type Face = (typeof FACES)[number];

export const FLAGS = [
  "disc",
  "cross",
  "diamond",
  "quarters",
  "saltire",
  "bars",
  "wedge",
  "pale",
  "star",
  "waves",
  "chevron",
  "anchor",
] as const;
export type Flag = (typeof FLAGS)[number];

export interface Appearance {
  face?: Face;
  flag?: Flag;
}

export const TABLE_KINDS = ["private", "public", "room", "tournament"] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const PHASES = ["waiting", "countdown", "playing", "roundOver", "matchOver"] as const;
export type Phase = (typeof PHASES)[number];

/** A room is always `open`. The others are a tournament's. */
export const ROOM_PHASES = ["open", "waiting", "running", "over"] as const;
export type RoomPhase = (typeof ROOM_PHASES)[number];

export function isTournament({ phase }: { phase: RoomPhase }): boolean {
  return phase !== "open";
}

export const PERIODS = ["month", "all"] as const;
export type Period = (typeof PERIODS)[number];

export const REPEATS = ["daily", "weekly"] as const;
export type Repeat = (typeof REPEATS)[number];

export const DEFAULT_MINUTES = 15;

export const EMOTES = ["hello", "nice", "wow", "oops", "thanks"] as const;
export type Emote = (typeof EMOTES)[number];

/** Why a match was cut short: too few were left, nobody was playing it, or it was one person's and another came. */
export type Interruption = "too-few" | "abandoned" | "newcomer";

export const MAX_WINS_NEEDED = 9;

/** A room's id is a hash of its Options as JSON. So these values, and their order, must never change. */
export const DEFAULT_OPTIONS = {
  mode: "realtime",
  seats: 4,
  pace: "standard",
  winsNeeded: 3,
  opening: "one-six",
  public: false,
  bots: [] as Level[],
  hints: true,
} as const;

type TableCode =
  | "stale"
  | "bad-frame"
  | "not-seated"
  | "not-host"
  | "not-playing"
  | "too-few"
  | "rate-limited"
  | "in-match"
  | "table-full"
  | "bad-options"
  | "name-fixed"
  | "room-full"
  | "bad-token"
  | "internal";

export type RefusalCode = RuleCode | TableCode;

/** A round's pace, with the waits between rounds. */
export interface Timing extends Pace {
  countdownMs: number;
  breakMs: number;
}

export function timingOf(pace: PaceName | Timing): Timing {
  return typeof pace === "string" ? { ...PACES[pace], countdownMs: 3_000, breakMs: 6_000 } : pace;
}

/** Whether a round's result is on show. */
export function isBreak(phase: Phase): phase is "roundOver" | "matchOver" {
  return phase === "roundOver" || phase === "matchOver";
}

/** A request over HTTP that was not carried out. The server throws one to tell the caller, and the client throws it again. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}
