/** When each finished match of a members' room is posted to its site's webhook. */
import type { Change, Room } from "./room.ts";

/** The waits double from the first of these to the second, and so many tries take about three days. */
const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 6 * 3_600_000;
export const MOST_TRIES = 23;

/** One try at posting the Result of number `n`. */
export interface Post {
  n: number;
  /** From 1. */
  tries: number;
}

export function waitAfter(tries: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (tries - 1), LONGEST_WAIT_MS);
}

/** Takes so many of the matches that are due, and sets the time of each one's next try. */
export function claimPosts({ room: { unposted }, now }: Change, most: number): Post[] {
  const due = [...unposted].filter(([, { dueAt }]) => dueAt <= now).sort(([a], [b]) => Number(a) - Number(b));
  return due.slice(0, most).map(([n, before]) => {
    const tries = before.tries + 1;
    unposted.set(n, { tries, dueAt: now + waitAfter(tries) });
    return { n: Number(n), tries };
  });
}

/** When the next is due, or `Infinity`. While no more can be posted, the first answer brings a step anyway. */
export function postDue({ unposted }: Room, freePosts: number, now: number): number {
  const dueAt = [...unposted.values()].reduce((first, { dueAt }) => Math.min(first, dueAt), Infinity);
  return freePosts > 0 ? dueAt : Math.max(dueAt, now + FIRST_WAIT_MS);
}
