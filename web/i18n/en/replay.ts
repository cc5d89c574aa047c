import { many } from "./grammar.ts";

export const replay = {
  noRound: "That round has not been played here, or is no longer kept.",
  hands: "All hands",
  back: "Step back",
  forward: "Step forward",
  play: "Play",
  pause: "Pause",
  position: "Move",
  step: (step: number, steps: number): string => `${step} of ${steps}`,
  toTable: "Table",
  marks: (count: number): string => many(count, "key moment"),
  previousMark: "Previous key moment",
  nextMark: "Next key moment",
  couldGoOut: (name: string): string => `${name} could have gone out`,
  afterMove: (step: number): string => (step === 0 ? "after the deal" : `after move ${step}`),
  whatIf: "What if?",
  playAnyMove: "Play any move, and see what it would have done.",
  wouldWin: "That would have won the round.",
  ownCards: (before: number, after: number): string => `You would go from ${many(before, "card")} to ${after}.`,
  theirCards: (before: number, after: number): string => `Your target would go from ${before} to ${after}.`,
  backToReplay: "Back to the replay",
};
