/** The house bots, and a way to measure a bot against them. Published as `ciq-live/bots`. */
export { type Level, STRENGTHS } from "../protocol/vocabulary.ts";
export {
  type Bot,
  houseBot,
  type PlayedRound,
  playRound,
  playRounds,
  type RoundOptions,
  type Tally,
} from "./rounds.ts";
