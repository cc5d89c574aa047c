import type { RoundRecord } from "../protocol/documents.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Insert } from "./core/change.ts";
import { joinRecord } from "./core/record.ts";
import type { Table } from "./core/table.ts";
import { migrate } from "./migrations.ts";

/** Every key is the rowid, since an index entry is billed as a row of its own. */
const SCHEMA = `
  CREATE TABLE state (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE records (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE results (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
`;

/** A Record's part has the id `round * PARTS + part`. */
const PARTS = 1_000_000;

/** The parser's own error would quote the cards around the damage, and the runtime logs what an object throws. */
function parseRow<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("A stored row is not JSON");
  }
}

/** One table's SQLite database. Reading never creates it, so a mistyped id leaves nothing behind. */
export class Database {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  load(): Table | null {
    if (this.#read("SELECT name AS json FROM sqlite_master WHERE name = 'state'").length === 0) return null;
    return migrate(parseRow(this.#read("SELECT json FROM state").join()));
  }

  create(table: Table): void {
    this.#storage.transactionSync(() => {
      this.#storage.sql.exec(SCHEMA);
      this.#storage.sql.exec("INSERT INTO state VALUES (1, ?)", JSON.stringify(table));
    });
  }

  /** Writes all of it or none. */
  commit(table: Table, inserts: Insert[]): void {
    const write = (): void => {
      this.#storage.sql.exec("UPDATE state SET json = ? WHERE id = 1", JSON.stringify(table));
      for (const insert of inserts) this.#insert(insert);
    };
    // A single statement is atomic as it is, and most moves are one.
    if (inserts.length === 0) write();
    else this.#storage.transactionSync(write);
  }

  /** The schema and the alarm go too. */
  erase(): Promise<void> {
    return this.#storage.deleteAll();
  }

  record(round: number): RoundRecord | null {
    const parts = this.#read(
      "SELECT json FROM records WHERE id >= ? AND id < ? ORDER BY id",
      round * PARTS,
      (round + 1) * PARTS,
    );
    return joinRecord(parts.map((json) => parseRow<Partial<RoundRecord>>(json)));
  }

  /** As JSON. */
  result(match: number): string | null {
    return this.#read("SELECT json FROM results WHERE id = ?", match)[0] ?? null;
  }

  #insert(insert: Insert): void {
    const { sql } = this.#storage;
    const json = JSON.stringify(insert.content);
    if (insert.kind === "result") {
      sql.exec("INSERT INTO results VALUES (?, ?)", insert.match, json);
      sql.exec("DELETE FROM results WHERE id <= ?", insert.match - LIMITS.keptRecords);
      return;
    }
    sql.exec("INSERT INTO records VALUES (?, ?)", insert.round * PARTS + insert.part, json);
    if (insert.content.endedAt !== undefined && insert.round > LIMITS.keptRecords) {
      sql.exec("DELETE FROM records WHERE id < ?", (insert.round - LIMITS.keptRecords + 1) * PARTS);
    }
  }

  #read(query: string, ...bindings: number[]): string[] {
    return Array.from(this.#storage.sql.exec<{ json: string }>(query, ...bindings), (row) => row.json);
  }
}
