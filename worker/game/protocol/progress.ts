/** What a player has done alone: the voyage, and the daily puzzle's streak. Any two copies merge, in any order, with nothing lost. */

/** Their best at a stage that they have passed. */
export interface StageBest {
  /** One bit for each of its three stars. */
  stars: number;
  /** The most cargo in one shipment. */
  biggest: number;
  quickestMs: number;
}

/** Days in a row on which the daily puzzle was solved in time, counted from 1970. */
export interface Run {
  first: number;
  last: number;
  /** When the first was solved, and how many minutes the clock was behind UTC at the last. */
  at: number;
  offset: number;
}

export interface Progress {
  /** By the stage's number, from 1. */
  stages: Record<string, StageBest>;
  /** The latest, oldest first. */
  runs: Run[];
  bestStreak: number;
}

export const NO_PROGRESS: Progress = { stages: {}, runs: [], bestStreak: 0 };

export const MOST_RUNS = 30;

/** The day at a time, by a clock that is `offset` minutes behind UTC. */
export function dayAt(at: number, offset: number): number {
  return Math.floor((at - offset * 60_000) / 86_400_000);
}

/** A day is missed only if it is missed by both clocks, so that a journey which skips a date costs nothing. */
function follows(earlier: Run, { first, at }: Pick<Run, "first" | "at">): boolean {
  return Math.min(first, dayAt(at, earlier.offset)) <= earlier.last + 1;
}

/** The streak as each run ended. */
function streaksIn(runs: Run[]): number[] {
  let streak = 0;
  return runs.map((run, index) => {
    const earlier = runs[index - 1];
    streak = (earlier && follows(earlier, run) ? streak : 0) + run.last - run.first + 1;
    return streak;
  });
}

/** The streak that is still going at this time. */
export function streakAt({ runs }: Progress, at: number, offset: number): number {
  const last = runs.at(-1);
  return last && follows(last, { first: dayAt(at, offset), at }) ? (streaksIn(runs).at(-1) ?? 0) : 0;
}

function joined(runs: Run[]): Run[] {
  const whole: Run[] = [];
  for (const { first, last, at, offset } of runs.sort((a, b) => a.first - b.first || a.at - b.at)) {
    const earlier = whole.at(-1);
    if (!earlier || first > earlier.last + 1) whole.push({ first, last, at, offset });
    else if ((last - earlier.last || offset - earlier.offset) > 0) Object.assign(earlier, { last, offset });
  }
  return whole;
}

export function merged(one: Progress, other: Progress): Progress {
  const stages = { ...one.stages };
  for (const [stage, best] of Object.entries(other.stages)) {
    const known = stages[stage] ?? best;
    stages[stage] = {
      stars: known.stars | best.stars,
      biggest: Math.max(known.biggest, best.biggest),
      quickestMs: Math.min(known.quickestMs, best.quickestMs),
    };
  }
  const runs = joined([...one.runs, ...other.runs]);
  const bestStreak = Math.max(one.bestStreak, other.bestStreak, ...streaksIn(runs));
  return { stages, runs: runs.slice(-MOST_RUNS), bestStreak };
}

/** Whether `more` has anything that `known`, which came from a merge, lacks. */
export function addsTo(known: Progress, more: Progress): boolean {
  return JSON.stringify(merged(known, more)) !== JSON.stringify(known);
}
