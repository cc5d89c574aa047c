/** What an embed shows before the reader presses Play. */
export const embed = {
  taglineTurns: "Dump your cargo on the other ports. First to empty wins.",
  quick: "Take a seat at a public table.",
  empty: "Nobody is here just now.",
  playing: "Playing now",
  badValue: (attribute: string): string => `This game’s “${attribute}” attribute is wrong.`,
};
