/** A player's past matches. */

export const matches = {
  last: "Your last match",
  all: "Past matches",
  won: "Won",
  lost: "Lost",
  byBot: (wins: number): string => `(${wins} by a bot)`,
  left: "(left)",
  stranger: "Opponent",
  replayOf: (round: number): string => `Replay: round ${round}`,
  notKept: "The table has closed, and this browser has no copy of the replays.",
  replays: "Replays",
};
