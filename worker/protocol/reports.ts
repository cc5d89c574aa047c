/** What a table and the Lobby, or a table and its Room, tell each other. */
import type { NumberedResult, Overview } from "./documents.ts";
import { hashedId, ROOM_ID_LENGTH } from "./ids.ts";
import type { Options } from "./options.ts";

/** How things stand at a table, for those who send people to it. */
export interface Report {
  overview: Overview;
  /** People who have a seat or wait for one, and are not gone. */
  people: number;
  /** How many have ever come, by which the Lobby sees that the places it kept were taken up. */
  arrivals: number;
  /** The mean rating of its seated people, roughly, so that it seldom changes. The first release gave none. */
  rating?: number | undefined;
  /** Whether people should be sent there. A paused or emptied table is not listed. */
  listed: boolean;
  /** The player who is alone there with bots, while a break is on. */
  alone?: string | undefined;
  /** The players who have lately chosen to leave it. The first release gave none. */
  leavers?: string[];
}

/** The answer to a report: the id of a table with people at it, to offer to someone who is alone. */
export type Offer = string | null;

/** The Lobby, as a table sees it. */
export interface LobbyApi {
  /** Lists a table until `expires`, unless it reports again. */
  report(report: Report, expires: number): Offer;
}

/** The name of the one Lobby object. */
export const LOBBY_NAME = "lobby";

/** The room or tournament that a table belongs to. */
export interface RoomRef {
  id: string;
  site: string | null;
  name: string;
  /** Only the site's members play in it. */
  members?: true;
}

/** The options are part of a room's id, so nobody can set up another's room differently. */
export function roomIdOf({ site, name, members }: Omit<RoomRef, "id">, options: Options): Promise<string> {
  return hashedId(JSON.stringify([site, name, options, ...(members ? ["members"] : [])]), ROOM_ID_LENGTH);
}

/** The site whose members alone may play in a room, if it is such a room. */
export function membersOf(room: RoomRef | null): string | undefined {
  return (room?.members && room.site) || undefined;
}

export interface Guest {
  player: string;
  name: string;
}

/** Someone's place at a table. In line it is `next` if the next deal has a seat for them, else `full`. */
export interface Place {
  player: string;
  status: "expected" | "next" | "full" | "seated";
  presence: "present" | "away" | "gone";
  /** When they last came, or went away, or were sent. */
  since: number;
}

export interface RoomReport extends Report {
  room: RoomRef;
  places: Place[];
  /** The id of the last order that the table has carried out. */
  ordered: number;
  /** A tournament's table has played its one match, or never will. */
  closed: boolean;
}

/** A Result on its way to the Room. Its `id` only rises at one table, as a player's report's does. */
export type FiledResult = Omit<NumberedResult, "n" | "table"> & { id: number };

/** A Room, as a table sees it. */
export interface RoomApi {
  /** `at` is the table's time. Takes each Result once, however often it is sent. */
  report(report: RoomReport, at: number, results: FiledResult[]): Offer;
}

/** What a Room wants of one of its tables. It is sent until a report shows that it has been carried out. */
export interface Order {
  id: number;
  /** People who are on their way. */
  expect: Guest[];
  /** People who have moved to another table, unless they have been back since. */
  release: Pick<Place, "player" | "since">[];
  /** Players whom the organiser has removed. */
  remove: string[];
  /** A tournament's end. */
  endsAt: number | null;
}

/** A table, as a Room sees it. */
export interface TableApi {
  /** Makes the table first, unless it exists. */
  order(id: string, options: Options, room: RoomRef, order: Order): void;
  /** Null unless it is a room's. */
  roomReport(): RoomReport | null;
}
