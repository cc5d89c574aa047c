import { connect, connectRoom } from "../../web/client/node.ts";
import { playMatch } from "./autoplay.ts";

/** Rounds that last a few seconds among scripts. The clock ends the rare one in which they pass the same cards to and fro. */
export const QUICK = {
  transitMs: 0,
  restMs: 60,
  claimMs: 0,
  fireMs: 1_000,
  pickMs: 1_000,
  roundMs: 10_000,
  countdownMs: 300,
  breakMs: 500,
};

/** A script that asks a room for a seat, and plays wherever it is sent. */
export function joinRoom(url, name, key?) {
  const room = connectRoom(url, { name, key });
  const player = { room, tables: [], table: null, close: () => [room.close(), player.table?.close()] };
  room.on("seat", ({ id, url }) => {
    if (id === player.tables.at(-1)) return;
    player.table?.close();
    const table = connect(url, { key: room.key, name });
    player.table = table;
    player.tables.push(id);
    void playMatch(table, () => table.status === "closed");
  });
  return player;
}
