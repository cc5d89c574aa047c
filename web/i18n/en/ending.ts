/** The end of a match, handicaps, and what can be sent to other people. */
import { many } from "./grammar.ts";

export const ending = {
  title: "How the match ended",
  winningMove: "The winning move",
  noWinningMove: "The last round was won without a winning move.",
  soFar: "Won so far",
  matches: "Matches",
  rounds: "Rounds",
  awards: {
    shipment: (cards: number): string => `Biggest shipment: ${cards} cards`,
    comeback: (cards: number): string => `Best comeback: from ${cards} cards`,
    buried: (cards: number): string => `Most buried: ${cards} cards`,
    chain: (cards: number): string => `Longest chain: ${cards} cards`,
    smuggler: (cards: number): string => `Top smuggler: ${cards} got in`,
    saboteur: (times: number): string => `Chief saboteur: ${times} times`,
    inspector: (times: number): string => `Strictest port: ${times} stopped`,
  },

  offer: (changes: string[]): string => `Next match: ${changes.join("; ")}?`,
  offerHeadStart: (names: string, wins: number): string =>
    wins > 0 ? `a head start of ${many(wins, "win")} for ${names}` : `no head start for ${names}`,
  offerHints: (names: string): string => `hints for ${names}`,
  evenUp: "Even it up",
  handicapNote:
    "With a head start, a player begins each match with some wins already. Hints show a good move, and a way out.",
  headStartOf: (name: string): string => `Head start for ${name}`,
  hintsFor: (name: string): string => `Hints for ${name}`,

  goesOut: (name: string): string => `${name} goes out!`,
  dumped: (cards: number, name: string): string => `One move dumped ${many(cards, "card")} on ${name}.`,
  sharePicture: "Share the picture",
  copyPicture: "Copy the picture",
  copyByHand: "This page may not copy a picture. Take a screenshot of it, or send a link.",
  replayNote: "The replay, at this move",
  replayLink: "Link to the replay",
  canYouFind: "Can you find it?",
  puzzleNote: "“Can you find it?” The same position as a puzzle, with no names",
  puzzleLink: "Link to the puzzle",
  tooLucky: "This win hung on more luck than a puzzle can hold.",
  gamble: "No move here is sure to go out. Luck is on your side.",
  found: "You found it! That move wins the round.",
  playForReal: "Play a real round",
  damage: {
    missing: "This link has no puzzle in it: the part after the # is missing. Ask for the whole link.",
    cutShort: "This puzzle’s link has been cut short. Ask for the whole link.",
    altered: "Part of this puzzle’s link has been changed. Ask for the link again.",
    newer: "This puzzle was made by a newer version of the game. Reload the page, and try again.",
  },
};
