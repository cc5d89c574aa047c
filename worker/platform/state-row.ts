/** The parser's own error would quote the text around the damage, and the runtime logs what an object throws. */
export function parseRow<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("A stored row is not JSON");
  }
}

/** An object's data, as JSON in one row of SQLite. Reading never creates it, so an unknown name leaves nothing behind. */
export class StateRow<T> {
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  read(): T | null {
    const { sql } = this.#storage;
    if (sql.exec("SELECT name FROM sqlite_master WHERE name = 'state'").toArray().length === 0) return null;
    return parseRow(sql.exec<{ json: string }>("SELECT json FROM state").toArray()[0]?.json ?? "");
  }

  /** `schema` makes any other tables that the object needs. */
  create(value: T, schema = ""): void {
    this.#storage.transactionSync(() => {
      // The key is the rowid, since an index entry is billed as a row of its own.
      this.#storage.sql.exec(`CREATE TABLE state (id INTEGER PRIMARY KEY, json TEXT NOT NULL);${schema}`);
      this.#storage.sql.exec("INSERT INTO state VALUES (1, ?)", JSON.stringify(value));
    });
  }

  update(value: T): void {
    this.#storage.sql.exec("UPDATE state SET json = ? WHERE id = 1", JSON.stringify(value));
  }
}
