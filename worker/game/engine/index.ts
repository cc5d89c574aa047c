/** The rules of CIQ: pure and deterministic, with time and randomness passed in. Published as `ciq-live/engine`. */
export * from "./cards.ts";
export { carry, type Haul } from "./cargo.ts";
export * from "./clock.ts";
export { applyEvent, type EndReason, type RoundEvent, type Source } from "./events.ts";
export * from "./forecast.ts";
export * from "./judge.ts";
export * from "./locks.ts";
export * from "./moves.ts";
export * from "./pace.ts";
export { disarm, MAX_ACTIONS, play, startRound, type Verdict } from "./play.ts";
export * from "./position.ts";
export * from "./random.ts";
export * from "./round.ts";
export * from "./sight.ts";
export { waysOut } from "./ways-out.ts";
export type { Work } from "./work.ts";
