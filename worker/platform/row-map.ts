import { parseRow } from "./state-row.ts";

/** A Map that is also a table of SQLite, with a row of JSON for each entry. A value must be replaced, never edited. */
export class RowMap<T> extends Map<string, T> {
  readonly #sql: SqlStorage;
  readonly #table: string;
  readonly #unsaved = new Set<string>();

  constructor(sql: SqlStorage, table: string) {
    super();
    this.#sql = sql;
    this.#table = table;
  }

  /** Without a rowid the key needs no index, whose entries would be billed as rows. */
  get schema(): string {
    return `CREATE TABLE IF NOT EXISTS ${this.#table} (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;`;
  }

  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  override set(id: string, value: T): this {
    this.#unsaved.add(id);
    return super.set(id, value);
  }

  override delete(id: string): boolean {
    if (this.has(id)) this.#unsaved.add(id);
    return super.delete(id);
  }

  load(): void {
    for (const { id, json } of this.#sql.exec<{ id: string; json: string }>(`SELECT id, json FROM ${this.#table}`)) {
      super.set(id, parseRow(json));
    }
  }

  /** Writes the entries that have changed. */
  save(): void {
    const table = this.#table;
    for (const id of this.#unsaved) {
      const json = this.has(id) && JSON.stringify(this.get(id));
      if (json)
        this.#sql.exec(`INSERT INTO ${table} VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json`, id, json);
      else this.#sql.exec(`DELETE FROM ${table} WHERE id = ?`, id);
    }
    this.#unsaved.clear();
  }
}
