/** boardgame.io's client as far as the load needs it: Socket.IO's packets, written by hand. */
import { LoadClient, LoadTable, SEATS } from "../load/table.ts";
import { ask } from "../workerd.ts";

const EVENT = "42/ciq,";
const event = (...args) => EVENT + JSON.stringify(args);

function dialect(matchID, playerID) {
  return {
    hear(frame, socket) {
      const packet = frame.latin1Slice(0, Math.min(2, frame.length));
      if (packet === "0{") socket.send("40/ciq,");
      else if (packet === "40") socket.send(event("sync", matchID, playerID, undefined, SEATS.length));
      else if (packet === "2") socket.send("3");
    },
    read(frame) {
      const [type, , body] = JSON.parse(frame.toString("utf8", EVENT.length));
      return (type === "sync" ? body.state : body).G;
    },
    write(move, seen) {
      const action = { type: "MAKE_MOVE", payload: { type: "play", args: [move], playerID } };
      return event("update", action, seen, matchID, playerID);
    },
  };
}

export async function open(origin) {
  const { matchID } = await ask(`${origin}/games/ciq/create`, { numPlayers: SEATS.length });
  const table = new LoadTable();
  for (const seat of SEATS) {
    table.add(new LoadClient(`${origin}/socket.io/?EIO=4&transport=websocket`, dialect(matchID, String(seat))));
    await table.reach(0);
  }
  return table;
}
