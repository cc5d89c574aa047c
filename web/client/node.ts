/** `ciq-live/client` in Node, which has no WebSocket of its own before version 22. */
import { WebSocket } from "ws";
import { Connection, type ConnectOptions } from "./connection.ts";
import { RoomConnection } from "./room-connection.ts";

export * from "./index.ts";

export function connect(url: string, options: ConnectOptions = {}): Connection {
  return new Connection(url, { ...options, WebSocket: options.WebSocket ?? WebSocket });
}

export function connectRoom(url: string, options: ConnectOptions = {}): RoomConnection {
  return new RoomConnection(url, { ...options, WebSocket: options.WebSocket ?? WebSocket });
}
