/** Rooms and tournaments. */
import { many } from "./grammar.ts";

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ordinal = (place: number): string => `${place}${ENDINGS[ordinals.select(place)] ?? "th"}`;

export const rooms = {
  tournament: "CIQ tournament",
  noRoom: "There is no such room or tournament. The code may be mistyped, or it was closed after a time with no play.",
  full: (people: number): string => `This room is full: it takes ${people} people. You can watch, or try again later.`,
  removed: "The organiser has removed you from this tournament.",
  crowded: "Too many people are watching, so this page is not live. You can still play.",
  signIn: (site: string): string => `Sign in on ${site} to play.`,
  present: (count: number): string => `${many(count, "person", "people")} here`,
  joined: (count: number): string => many(count, "player"),
  minutes: (count: number): string => many(count, "minute"),
  notStarted: "Not started yet",
  timeLeft: "Time left",
  lastRounds: "The last rounds are finishing.",
  isOver: "This tournament is over.",
  over: "Final standings",

  join: "Join the tournament",
  youAreIn: "You are in. Your first table opens when the organiser starts.",
  nextTable: "Finding your next table…",
  paused: "You are paused. Your points are kept.",
  pause: "Pause",
  pauseNext: "Pause after this match",
  pausing: "You will be paused when this match ends.",
  elsewhere: "You are playing in another tab, or on another device.",
  playHere: "Play here",
  resume: "Play on",
  yourPlace: (place: number, of: number): string => `You are ${ordinal(place)} of ${of}`,
  finalPlace: (place: number, of: number): string => `You came ${ordinal(place)} of ${of}`,
  placeShort: ordinal,
  minutesLeft: (minutes: number): string => (minutes > 0 ? `${minutes} min left` : "last round"),

  standings: "Standings",
  period: "Period",
  periods: { month: "This month", all: "All time" },
  columns: { place: "Place", name: "Name", rounds: "Rounds", points: "Points" },
  points: (count: number): string => many(count, "point"),
  nobodyYet: "Nobody has joined yet.",
  noMatchYet: "No match has been finished yet.",
  more: (count: number): string => `and ${count} more`,
  showAll: (count: number): string => `Show all ${count}`,
  scoring:
    "A round that you win scores a point for each other person in it, or one against bots alone. On equal points, those who have played are ahead, and then whoever got there first.",
  csv: "Download as CSV",
  tables: "Tables",
  bots: (count: number): string => many(count, "bot"),
  leaders: "Leading",
  seeStandings: "See the standings",

  invite: "Invite players",
  link: "Link for players",
  onlyHere: "Other devices cannot reach this address. Open the page by this computer’s address on the network.",
  projector: "Projector screen",
  joinAt: "Join at",
  code: "Code",
  topTable: "Top table",

  organising: "You are the organiser",
  organiserLink: "Organiser’s link",
  organiserNote: "Keep this link to yourself. Whoever has it can start and end the tournament, and remove players.",
  start: "Start the tournament",
  end: "End it now",
  endQuestion: "End the tournament now? Rounds in progress will finish and count.",
  removeQuestion: (name: string): string =>
    `Remove ${name}? They lose their seat and their points, and cannot come back.`,
  notOrganiser: "This is not the organiser’s link for this tournament. Check that it was copied whole.",

  newTournament: {
    title: "Name",
    titleHint: "Friday night",
    length: "Minutes",
    create: "Make the tournament",
    yours: "Your tournaments",
  },
};
