/** The profile page. */
import { many } from "./grammar.ts";

export const profile = {
  unrated: (rounds: number): string => `Play ${many(rounds, "more rated round")}, and you will have a rank.`,
  rounds: (count: number): string => many(count, "rated round"),
  stages: (count: number): string => `${many(count, "stage")} of the voyage`,
  scale: (start: number): string =>
    `Everyone starts at ${start}. A win with a hint lifts you no higher than the normal bot.`,
  graph: (first: number, last: number): string => `Your rating round by round, from ${first} to ${last}`,
  appearance: {
    face: "Your face",
    flag: "Your flag",
    faces: ["Puffin", "Gull", "Pelican", "Penguin", "Seal", "Walrus", "Cat", "Crab", "Octopus", "Fox", "Narwhal"],
    more: "There are more to win on the voyage.",
    flags: [
      "Disc",
      "Cross",
      "Diamond",
      "Quarters",
      "Saltire",
      "Bars",
      "Wedge",
      "Stripe",
      "Star",
      "Waves",
      "Chevron",
      "Anchor",
    ],
  },
  keep: "Keep your profile",
  keepNote:
    "There is no account. This browser holds a secret key, and some browsers forget it after a week without a visit. Save your recovery code, or carry the key to another device.",
  showCode: "Recovery code",
  showLink: "Another device",
  codeNote: "Write this down. Anyone who has it can play as you.",
  link: "Link for your other device",
  linkNote: "Scan this on your other device, or open the link there. Anyone who has it can play as you.",
  restore: "Have a recovery code?",
  restoreButton: "Restore",
  badCode: "A recovery code has 26 letters and digits.",
  badLink: "That link is cut short or damaged. Show it again on your other device, and copy the whole of it.",
  unknownCode: "No profile has that code. Check it letter by letter.",
  notYetKnown: "The server cannot be reached, so this may not work yet. Open it again when you are online.",
  erased: "That profile has been erased, so it starts afresh, under the name that you use here.",
  sameKey: "That is the profile you are using already.",
  switchTitle: (name: string): string => `Play as ${name} here?`,
  incoming: "You would become",
  present: "This browser now plays as",
  switchNote:
    "Go on only if that profile is yours. To get the present one back later, you will need its recovery code:",
  switchPlainNote: "Go on only if that profile is yours.",
  replace: "Replace",
  erase: "Erase my profile",
  eraseNote:
    "This erases your rating, past matches, voyage and daily streak, on the server and in your browsers, and you cannot undo it. The server’s backups hold them for up to 30 days more. Tables that you played at keep their own results until they close. Your recovery code stays the same.",
  eraseButton: "Erase",
};
