/** Reaching a table's Durable Object, by its id or through the Lobby. */

import type { Link, Overview } from "../game/protocol/documents.ts";
import { randomId, readTableId, TABLE_ID_LENGTH } from "../game/protocol/ids.ts";
import type { QuickRequest } from "../game/protocol/options.ts";
import { NEW_RATING } from "../game/protocol/ratings.ts";
import { type Setup, setUp } from "../game/protocol/set-up.ts";
import { ApiError, DEFAULT_OPTIONS } from "../game/protocol/vocabulary.ts";
import { LOBBY_NAME, type RoomRef } from "../game/table/reports.ts";
import { logError } from "../platform/log.ts";
import type { TableObject } from "../table/table-object.ts";
import { valid } from "./body.ts";
import { type Context, linkTo, withRetries } from "./context.ts";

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

const FRESH_MS = 1_000;

/** Shared by every request that this isolate serves, so a crowd asks the Lobby once a second between them. */
let cached: { at: number; tables: Promise<Overview[] | null> } | null = null;

export async function publicTables(c: Context): Promise<Overview[]> {
  if (!cached || Math.abs(Date.now() - cached.at) >= FRESH_MS) {
    cached = { at: Date.now(), tables: askForList(c) };
    // Others wait on this answer, so it must outlive the request that asked for it.
    c.executionCtx.waitUntil(cached.tables);
  }
  const tables = await cached.tables;
  if (!tables) throw new ApiError(503, "unavailable", "The list of tables is not available just now.");
  return tables;
}

async function askForList(c: Context): Promise<Overview[] | null> {
  try {
    return (await c.env.LOBBY.getByName(LOBBY_NAME).list()) as Overview[];
  } catch (error) {
    logError("list", null, error);
    return null;
  }
}

/** Lets whoever has just made a public table see it listed. */
export function forgetList(): void {
  cached = null;
}

export async function quickPlay(
  c: Context,
  { seats, pace = DEFAULT_OPTIONS.pace, not, rating = NEW_RATING.mu }: QuickRequest,
): Promise<Link> {
  const setup = valid(setUp({ seats, pace, public: true }));
  const { continent = null } = (c.req.raw.cf ?? {}) as { continent?: string };
  const passedOver = not === undefined ? null : readTableId(not);
  let id = randomId(TABLE_ID_LENGTH);
  try {
    id = await c.env.LOBBY.getByName(LOBBY_NAME).place(setup.options, { continent, rating }, passedOver, id);
  } catch (error) {
    // With the Lobby down, the caller still gets a game: at a table of their own.
    logError("quick", null, error);
  }
  // The Worker touches the table first, so that it is placed near a player and not near the Lobby.
  return ensureTable(c, id, setup, null);
}
