/** Reaching a table's Durable Object. */
import type { Link, Overview } from "../game/protocol/documents.ts";
import { randomId, readTableId, TABLE_ID_LENGTH } from "../game/protocol/ids.ts";
import type { Setup } from "../game/protocol/options.ts";
import type { RoomRef } from "../game/table/reports.ts";
import type { TableObject } from "../table/table-object.ts";
import { ApiError, type Context, linkTo, withRetries } from "./context.ts";

/** The call must be safe to repeat. */
export function askTable<T>(
  c: Context,
  id: string,
  call: (table: DurableObjectStub<TableObject>) => Promise<T>,
): Promise<T> {
  c.set("table", id);
  return withRetries("table", () => call(c.env.TABLES.getByName(id)));
}

export async function newTable(c: Context, setup: Setup): Promise<Link> {
  for (;;) {
    const id = randomId(TABLE_ID_LENGTH);
    if (await askTable(c, id, (table) => table.create(id, setup, null))) return linkTo(c, id);
  }
}

export async function ensureTable(c: Context, id: string, setup: Setup, room: RoomRef | null): Promise<Link> {
  await askTable(c, id, (table) => table.create(id, setup, room));
  return linkTo(c, id);
}

export async function findTable(c: Context, code: string): Promise<Overview | null> {
  const id = readTableId(code);
  return id === null ? null : askTable(c, id, (table) => table.overview() as Promise<Overview | null>);
}

export function noTable(): ApiError {
  return new ApiError(404, "no-table", "There is no such table. It may have been closed after a time with no visitor.");
}
