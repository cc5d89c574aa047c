import { RowMap } from "../platform/row-map.ts";
import { parseRow, StateRow } from "../platform/state-row.ts";
import type { NumberedResult } from "../protocol/documents.ts";
import { ROOM_LIMITS } from "../protocol/limits.ts";
import { type Entrant, FORMAT, type Head, type Room, type RoomTable, type Unposted } from "./core/room.ts";

const SCHEMA = "CREATE TABLE results (id INTEGER PRIMARY KEY, json TEXT NOT NULL);";

/** A room whose people and tables each have a row, so that a change costs the same however many there are. */
export interface StoredRoom extends Room {
  entrants: RowMap<Entrant>;
  tables: RowMap<RoomTable>;
  unposted: RowMap<Unposted>;
}

function rowMapsOf({ entrants, tables, unposted }: StoredRoom): RowMap<unknown>[] {
  return [entrants, tables, unposted];
}

/** One room's SQLite database. */
export class Database {
  readonly #storage: DurableObjectStorage;
  readonly #row: StateRow<Head>;
  /** Null while nothing is stored. */
  #saved: Head | null = null;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#row = new StateRow(storage);
  }

  get exists(): boolean {
    return this.#saved !== null;
  }

  /** A room with nobody in it. It is not stored until it is committed. */
  blank(head: Head): StoredRoom {
    const { sql } = this.#storage;
    return {
      head,
      entrants: new RowMap(sql, "entrants"),
      tables: new RowMap(sql, "tables"),
      unposted: new RowMap(sql, "unposted"),
      askers: new Map(),
    };
  }

  load(): StoredRoom | null {
    const head = this.#row.read();
    if (head && head.format !== FORMAT) throw new Error(`This version cannot open a room of format ${head.format}`);
    this.#saved = head;
    const room = head && this.blank(head);
    for (const rows of room ? rowMapsOf(room) : []) rows.load();
    return room;
  }

  /** Writes all that has changed, or none of it. */
  commit(room: StoredRoom, results: NumberedResult[]): void {
    const { head } = room;
    const maps = rowMapsOf(room);
    const { sql } = this.#storage;
    this.#storage.transactionSync(() => {
      if (!this.#saved) this.#row.create(head, SCHEMA + maps.map(({ schema }) => schema).join(""));
      else if (head !== this.#saved) this.#row.update(head);
      for (const rows of maps) rows.save();
      for (const result of results) {
        sql.exec("INSERT INTO results VALUES (?, ?)", result.n, JSON.stringify(result));
        sql.exec("DELETE FROM results WHERE id <= ?", result.n - ROOM_LIMITS.keptResults);
      }
    });
    this.#saved = head;
  }

  result(n: number): NumberedResult | null {
    const [row] = this.#storage.sql.exec<{ json: string }>("SELECT json FROM results WHERE id = ?", n).toArray();
    return row ? parseRow(row.json) : null;
  }

  /** Each as JSON, oldest first. */
  resultsAfter(n: number, most: number): string[] {
    if (!this.exists) return [];
    const rows = this.#storage.sql.exec<{ json: string }>(
      "SELECT json FROM results WHERE id > ? ORDER BY id LIMIT ?",
      n,
      most,
    );
    return Array.from(rows, ({ json }) => json);
  }

  /** The schema and the alarm go too. */
  erase(): Promise<void> {
    this.#saved = null;
    return this.#storage.deleteAll();
  }
}
