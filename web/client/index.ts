/** The typed connection to a table, and the HTTP API. Published as `ciq-live/client`. */
import { Connection, type ConnectOptions } from "./connection.ts";

export type { Link, LogEntry, Profile, Result, RoundRecord, Summary } from "../../worker/protocol/documents.ts";
export * from "../../worker/protocol/messages.ts";
export type { OptionChanges, Options, OptionsRequest, QuickRequest } from "../../worker/protocol/options.ts";
export type { Emote, Level, Phase, RefusalCode } from "../../worker/protocol/vocabulary.ts";
export { type Api, ApiError, createApi } from "./api.ts";
export type { Command, Connection, ConnectionEvents, ConnectOptions, MoveResult, Status } from "./connection.ts";
export { newKey } from "./connection.ts";
export type { Socket, SocketClass } from "./reconnecting-socket.ts";

/**
 * Joins the table at `url`.
 *
 * @example
 * const table = connect("http://127.0.0.1:8787/t/K7Q02X9M", { name: "Heron" });
 * table.on("state", (state) => console.log(state.you.hand));
 */
export function connect(url: string, options: ConnectOptions = {}): Connection {
  return new Connection(url, options);
}
