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

/** A Map, stored with a row of JSON for each entry. A value must be replaced, never edited, for its change to be seen. */
export class Rows<T> {
  readonly #sql: SqlStorage;
  readonly #table: string;

  constructor(sql: SqlStorage, table: string) {
    this.#sql = sql;
    this.#table = table;
  }

  /** Without a rowid the key needs no index, whose entries would be billed as rows. */
  get schema(): string {
    return `CREATE TABLE IF NOT EXISTS ${this.#table} (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;`;
  }

  load(): Map<string, T> {
    const rows = this.#sql.exec<{ id: string; json: string }>(`SELECT id, json FROM ${this.#table}`);
    return new Map(Array.from(rows, ({ id, json }) => [id, parseRow<T>(json)]));
  }

  /** Writes the entries that differ. */
  save(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): void {
    if (after === before) return;
    const upsert = `INSERT INTO ${this.#table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`;
    for (const [id, value] of after) if (value !== before.get(id)) this.#sql.exec(upsert, id, JSON.stringify(value));
    for (const id of before.keys()) if (!after.has(id)) this.#sql.exec(`DELETE FROM ${this.#table} WHERE id = ?`, id);
  }
}
