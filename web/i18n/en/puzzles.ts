/** Puzzles, and the chances that were missed in a round. `[6H]` is drawn as that card. */
import { many } from "./grammar.ts";

export const puzzles = {
  title: "Puzzles",
  daily: "Daily puzzle",
  task: (cards: number): string => `Get rid of all ${cards} of your cards in one move.`,
  hint: "Hint",
  showAnswer: "Answer",
  hintPort: (name: string, cards: number): string => `Aim at ${name}. It takes ${many(cards, "card")}.`,
  hintCard: (name: string, card: string): string => `Aim at ${name}, and start with ${card}.`,
  hintSabotage: (name: string, card: string): string => `Sabotage ${name}, starting with ${card}.`,
  answer: (name: string, cards: string): string => `Ship ${cards} to ${name}.`,
  answerSabotage: (name: string, sabotage: string, cards: string): string =>
    `Sabotage ${name} with ${sabotage}, and ship ${cards}.`,
  left: (count: number): string => `That leaves you ${many(count, "card")}.`,
  verdicts: {
    right: "Solved! You went out.",
    luckyJack: "That went out only because the Jack turned up a good card. Find a move that cannot fail.",
    notFired: "That went out only because they held no picture to fire with. Find a move that cannot fail.",
    fired: "They fired their worker, so your smuggled card carried nothing.",
    importLeft: "Only a King sends your Import, and it must come before your Export runs out.",
    short: "The cargo has to cover your Export and the rest of your hand.",
  },
  backToPuzzle: "Back to the puzzle",
  next: "Next puzzle",

  solved: "solved",
  seeResult: "Solved. See your result",
  streak: (days: number): string =>
    days === 1 ? "Come back tomorrow to make it a streak." : `That is ${days} days in a row.`,
  streaks: (current: number, best: number): string => `Streak: ${many(current, "day")}. Best: ${many(best, "day")}.`,
  pastDays: "Past days",
  earlier: "Earlier weeks",
  later: "Later weeks",
  marks: { onTime: "solved on the day", late: "solved later", tried: "tried" },
  yourResult: "Your result",
  /** It is given the date as figures, and in the language’s own words. */
  shareTitle: (date: string, _inWords: string): string => `CIQ daily puzzle ${date}`,
  nextIsOut: "A new day’s puzzle is out.",
  notYet: (date: string): string => `It is not yet ${date} where you are, so that puzzle is not out.`,
  badDate: "This address has no real date in it. A puzzle’s address ends in the year, month and day, like 2026-12-01.",

  level: (level: number): string => `Level ${level}`,
  nextLevel: (level: number): string => `Next is level ${level}.`,
  themesTitle: "Themes",
  themes: {
    mixed: "Mixed",
    bribe: "Bribe",
    sabotage: "Sabotage",
    smuggle: "Smuggle",
    jack: "Jack",
    queen: "Queen",
    king: "King",
    ace: "Ace",
  },
  tips: {
    bribe: "A Joker is a bribe: any card may follow it, however high.",
    sabotage: "Tap Sabotage and lay two cards to raise a limit. Then add a shipment.",
    smuggle: "The last card may be above the limit. Do not count on its cargo.",
    jack: "A Jack is sure to send one card of your Export, and no more.",
    queen: "A Queen repeats the cargo of the card before her.",
    king: "A King sends your whole Import. Play it before your Export runs out.",
    ace: "An Ace sends your whole Export.",
  },

  tryIt: "Try it",
  missed: "You could have gone out!",
  missedSooner: "You could have gone out sooner.",
  missedEarlier: "You could have gone out in an earlier match.",
  missedIn: (round: number): string => `You could have gone out in round ${round}.`,
  wouldHaveWon: "That would have won the round.",
};
