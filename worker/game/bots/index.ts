/** The house bots, and a way to measure a bot against them. Published as `ciq-live/bots`. */
export { type Level, STRENGTHS, STYLES, type Style } from "../protocol/vocabulary.ts";
export { type HouseBot, houseBot } from "./house.ts";
export {
  type Bot,
  type PlayedRound,
  playRound,
  playRounds,
  type RoundOptions,
  type Tally,
} from "./rounds.ts";
