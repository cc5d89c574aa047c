import type { Context as HonoContext } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Settings, Variables } from "../config/variables.ts";
import type { Link } from "../game/protocol/documents.ts";
import type { Lobby } from "../lobby/lobby.ts";
import type { Player } from "../player/player.ts";
import type { RoomObject } from "../room/room-object.ts";
import type { TableObject } from "../table/table-object.ts";

interface Env extends Variables {
  TABLES: DurableObjectNamespace<TableObject>;
  LOBBY: DurableObjectNamespace<Lobby>;
  PLAYERS: DurableObjectNamespace<Player>;
  ROOMS: DurableObjectNamespace<RoomObject>;
  ASSETS: Fetcher;
  CREATIONS: RateLimit;
  LOOKUPS: RateLimit;
  TOURNAMENTS: RateLimit;
}

export interface App {
  Bindings: Env;
  Variables: {
    settings: Settings;
    /** The site's address as its visitors know it. */
    origin: string;
    /** The table that the request is about, for the log. */
    table: string | undefined;
  };
}

export type Context = HonoContext<App>;

/** A failure that the caller is told about. Anything else that is thrown is logged and answered without detail. */
export class ApiError extends Error {
  readonly status: ContentfulStatusCode;
  readonly code: string;

  constructor(status: ContentfulStatusCode, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function linkTo(c: Context, id: string): Link {
  return { id, url: `${c.var.origin}/t/${id}` };
}

export function bearerOf(c: Context): string | undefined {
  return /^Bearer +(.+)$/is.exec(c.req.header("Authorization") ?? "")?.[1];
}

export function unauthorised(c: Context, code: string, message: string): ApiError {
  c.header("WWW-Authenticate", "Bearer");
  return new ApiError(401, code, message);
}

const ATTEMPTS = 3;

/** Makes a call to a Durable Object that is safe to repeat, and repeats it if the runtime says that may help. */
export async function withRetries<T>(noun: string, callOnNewStub: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await callOnNewStub();
    } catch (error) {
      const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
      if (overloaded) throw new ApiError(503, "overloaded", `That ${noun} is too busy. Try again shortly.`);
      if (!retryable || attempt === ATTEMPTS) throw error;
    }
  }
}
