/** The least that a durable table could do for a move: write one row, and send each socket one frame. */
import { DurableObject } from "cloudflare:workers";

const FILLER = "abcdefghijklmnopqrstuvw".repeat(2_000);
/** After the last measured move, the sizes of this many before it come round again. */
const LOOP = 100;

export class Table extends DurableObject {
  #sockets = this.ctx.getWebSockets();
  /** After hibernation it is taken from the next move. */
  #seq = this.#sockets.length > 0 ? null : 1;

  fetch() {
    if (this.#sockets.length === 0) {
      this.ctx.storage.sql.exec("CREATE TABLE state (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
      this.ctx.storage.sql.exec("INSERT INTO state VALUES (1, '')");
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    this.#sockets.push(server);
    server.send(this.#frame());
    return new Response(null, { status: 101, webSocket: client });
  }

  webSocketMessage(_, move) {
    this.#seq ??= JSON.parse(move).seen;
    const sizes = this.env.SAMPLE.stateSizes;
    const size = sizes[this.#seq] ?? sizes.at(-1 - (this.#seq % LOOP));
    // SQLite leaves a page alone if its bytes are the same, so shift them all, as a real move does.
    const shift = this.#seq++ % 23;
    this.ctx.storage.sql.exec("UPDATE state SET json = ? WHERE id = 1", FILLER.slice(shift, shift + size));
    const frame = this.#frame();
    for (const socket of this.#sockets) socket.send(frame);
  }

  webSocketClose(socket) {
    socket.close(1000);
  }

  #frame() {
    return `{"seq":${this.#seq},${this.env.SAMPLE.restOfFrame}`;
  }
}

export class Lobby extends DurableObject {}

export default {
  fetch: (request, env) => env.TABLES.getByName(new URL(request.url).pathname).fetch(request),
};
