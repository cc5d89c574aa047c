/** Colyseus's client as far as the load needs it. Its own decoder would make the load the bottleneck. */
import { pack } from "@colyseus/msgpackr";
import { LoadClient, LoadTable, SEATS } from "../load/table.ts";
import { ask } from "../workerd.ts";

const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const MOVE = Buffer.from([ROOM_DATA, ...pack("move")]);

function lineIn(frame, opening) {
  const start = frame.indexOf(opening);
  return JSON.parse(frame.toString("utf8", start, frame.indexOf("\n", start)));
}

const COLYSEUS = {
  hear(frame, socket) {
    if (frame[0] === JOIN_ROOM) socket.send(Buffer.of(JOIN_ROOM));
  },
  read: (frame) => ({ ...lineIn(frame, '{"seq":'), ...lineIn(frame, '{"you":') }),
  write: (move) => Buffer.concat([MOVE, pack(move)]),
};

export async function open(origin) {
  const table = new LoadTable();
  let route = "create/ciq";
  for (const _ of SEATS) {
    const { room, sessionId } = await ask(`${origin}/matchmake/${route}`, {});
    route = `joinById/${room.roomId}`;
    table.add(new LoadClient(`${origin}/${room.processId}/${room.roomId}?sessionId=${sessionId}`, COLYSEUS));
    await table.reach(0);
  }
  return table;
}
