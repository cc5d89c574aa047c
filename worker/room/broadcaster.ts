import { ROOM_LIMITS } from "../game/protocol/limits.ts";
import type { RoomState } from "../game/protocol/messages.ts";
import type { RoomPhase } from "../game/protocol/vocabulary.ts";
import type { Connection } from "../platform/connection.ts";
import type { Connections } from "../platform/connections.ts";
import { type Asker, type Entrant, isTimeUp, phaseOf, type Room } from "./core/room.ts";
import { ranking } from "./core/standings.ts";
import { destinations } from "./core/step.ts";
import { whereabouts } from "./core/tables.ts";
import { standingsOf } from "./core/views.ts";

/** What a socket that has asked for a seat carries through hibernation. */
export interface Note {
  asker: Asker;
  /** The table that it was last told to be at. */
  table: string | undefined;
}

const LEAST_GAP_MS = 1_000;
/**
 * Standings grow with the crowd, and so does the number who get them. So the gap between frames is this much for each
 * watcher, or for each player, and the room sends about as many frames a second whatever its size.
 */
const GAP_EACH_MS = { watchers: 20, players: 150 };
const LONGEST_GAP_MS = 30_000;

/** What a connection was last told. */
interface Told {
  at: number;
  version: number;
  phase: RoomPhase;
  entrant: Entrant | undefined;
  playing: boolean;
  asking: boolean;
}

type Group = keyof typeof GAP_EACH_MS;

type Own = Pick<RoomState, "type" | "you" | "playing" | "asking">;

/** Tells a room's connections where to sit at once, and its Standings when they are due. */
export class Broadcaster {
  readonly #connections: Connections<Note>;
  readonly #told = new WeakMap<Connection, Told>();
  /** It rises with each change to the Standings since the object woke. */
  #version = 0;
  readonly #lastTurn: Record<Group, number> = { watchers: 0, players: 0 };

  constructor(connections: Connections<Note>) {
    this.#connections = connections;
  }

  noteChange(): void {
    this.#version++;
  }

  /** `greeted` has just said hello, and is answered whatever it was told before. Gives the time of the next frames, or `Infinity`. */
  send(room: Room, greeted: Connection<Note> | null, now: number): number {
    const places = whereabouts(room);
    const listeners = this.#connections.all.filter(({ state }) => state.name !== "opened");
    const turnAt = this.#turns(listeners);
    const phase = phaseOf(room, now);
    const due: [Connection, Told][] = [];
    let nextAt = Infinity;

    for (const connection of listeners) {
      const { player, state } = connection;
      const entrant = state.name === "opened" ? undefined : room.entrants.get(state.player);
      const playing = player !== null && (places.has(player) || typeof room.askers.get(player)?.since === "number");
      const asking = state.name !== "opened" && room.askers.has(state.player);
      const told = this.#told.get(connection);
      // The object may have slept through the end of a tournament.
      const isOwnNews = told
        ? told.phase !== phase || told.entrant !== entrant || told.playing !== playing || told.asking !== asking
        : isTimeUp(room, now);
      const isUrgent = isOwnNews || connection === greeted;
      if (!isUrgent && (told?.version ?? 0) === this.#version) continue;

      const group = player === null ? "watchers" : "players";
      const at = Math.max((told?.at ?? 0) + LEAST_GAP_MS, isUrgent ? 0 : turnAt[group]);
      if (connection !== greeted && at > now) {
        nextAt = Math.min(nextAt, at);
      } else {
        due.push([connection, { at: now, version: this.#version, phase, entrant, playing, asking }]);
        if (!isUrgent) this.#lastTurn[group] = now;
      }
    }
    if (due.length > 0) this.#sendStandings(room, due, now);
    const tables = destinations(room, places, now);
    for (const connection of listeners) this.#sendSeat(room, connection, tables, connection === greeted);
    return nextAt;
  }

  /** When each group may next be told of a change that is not its own. */
  #turns(listeners: Connection[]): Record<Group, number> {
    const players = listeners.filter(({ player }) => player !== null).length;
    const after = (group: Group, size: number): number =>
      this.#lastTurn[group] + Math.min(Math.max(LEAST_GAP_MS, size * GAP_EACH_MS[group]), LONGEST_GAP_MS);
    return { players: after("players", players), watchers: after("watchers", listeners.length - players) };
  }

  /** Serialises what they share once for each address that the site has. */
  #sendStandings(room: Room, due: [Connection, Told][], now: number): void {
    const ranked = ranking(room, "month", now);
    const overview = standingsOf(room, ranked, ROOM_LIMITS.shownStandings, now);
    const byPage = new Map<string, string>();
    for (const [connection, told] of due) {
      const { page, state } = connection;
      const tables = (): object[] => overview.tables.map((table) => ({ ...connection.linkTo(table.id), ...table }));
      const shared = byPage.get(page) ?? JSON.stringify({ ...overview, tables: tables(), now }).slice(1);
      byPage.set(page, shared);
      const index = ranked.findIndex(({ player }) => state.name !== "opened" && player === state.player);
      const row = ranked[index];
      const { playing, asking } = told;
      const own: Own = { type: "room", ...(row && { you: { ...row, place: index + 1 } }), playing, asking };
      connection.send(`${JSON.stringify(own).slice(0, -1)},${shared}`);
      this.#told.set(connection, told);
    }
  }

  #sendSeat({ askers }: Room, connection: Connection<Note>, tables: Map<string, string>, isGreeted: boolean): void {
    const { player, note } = connection;
    const asker = player === null ? undefined : askers.get(player);
    if (player === null || !asker) return;
    const table = tables.get(player);
    if (table !== undefined && (isGreeted || table !== note?.table)) {
      connection.send({ type: "seat", ...connection.linkTo(table) });
    }
    if (asker !== note?.asker || table !== note.table) connection.note = { asker, table };
  }
}
