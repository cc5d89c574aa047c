/** Lists of past matches. */
export const matches = {
  recent: "Your recent matches",
  won: "Won",
  lost: "Lost",
  byBot: (wins: number): string => `(${wins} by a bot)`,
  left: "(left)",
  stranger: "Opponent",
  replayOf: (round: number): string => `Replay: round ${round}`,
  replays: "Replays",
};
