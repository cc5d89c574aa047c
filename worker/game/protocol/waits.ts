/** How long tables and rooms wait for things. */

export const WAITS = {
  helloMs: 10_000,
  silenceMs: 150_000,
  /** How long an absent person's place is kept. After an outage it outlasts a client's longest wait between tries. */
  graceMs: 10_000,
  graceAfterOutageMs: 30_000,
  /** A bot covers a person who has been away, or idle, for this long, or has let this many turns run out. */
  awayMs: 10_000,
  idleMs: 30_000,
  missedTurns: 2,
  /** After this much play without a move, a person's seat may go to someone in line. */
  noMoveMs: 120_000,
  /** How long the line waits for a table that its people keep pausing. */
  patienceMs: 20_000,
  /** Others may start a match once its host has done nothing, and nobody has sat down, for this long. */
  idleHostMs: 30_000,
  unattendedMs: 300_000,
  unjoinedMs: 3_600_000,
  /** How long a place is kept for someone who has been sent to a table. */
  placeMs: 10_000,
  /** How much longer it is kept while nobody is at that table. */
  lateMs: 60_000,
  /** A room's match is cut short once its people have all been gone for this long. */
  desertedMs: 90_000,
  /** How long the Lobby lists a table that it does not hear from. */
  listingMs: 600_000,
  /** A rated round is a loss for people who have all been gone from it, or have left it paused, for this long. */
  givenUpMs: 600_000,
  /** How long a table outlives a report that it cannot deliver. */
  outboxMs: 7 * 86_400_000,
  /** How long a profile outlives its last use. */
  profileMs: 365 * 86_400_000,
} as const;

export const ROOM_WAITS = {
  /** How long a room waits for more people before it opens a table that is not full, and a tournament before it pairs. */
  gatherMs: 500,
  pairMs: 3_000,
  /** How long people who have already played each other twice running wait for other faces. */
  freshFacesMs: 20_000,
  /** How long one person waits for a round to end, before they get a table of their own. */
  nextDealMs: 60_000,
  /** The longest wait before someone who keeps failing to come is called again. */
  recallMs: 80_000,
  /** How often a tournament takes a new name from someone who has used up their burst. */
  renameMs: 60_000,
  /** How long a tournament's rounds may run on after its end. */
  overtimeMs: 120_000,
  /** How far ahead a tournament's start may be set. */
  furthestStartMs: 366 * 86_400_000,
  /** How long a series shows an edition's result, before it takes names for the next. */
  podiumMs: 900_000,
  /** A series ends when its starts have had no play for this long. */
  unplayedSeriesMs: 61 * 86_400_000,
  /** How long a room, and a tournament, outlives its last use. */
  roomMs: 365 * 86_400_000,
  tournamentMs: 30 * 86_400_000,
} as const;
