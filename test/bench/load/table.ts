import WebSocket from "ws";
import { answererOf } from "../../../worker/game/engine/index.ts";
import { sightIn } from "../../../worker/game/protocol/messages.ts";
import { answerTo, shipGreedily } from "./moves.ts";

export const SEATS = [0, 1, 2, 3];
const SEQ = Buffer.from('"seq":');

/**
 * One socket, the same for every server. Of each frame it reads only the `seq`, and it keeps the latest for
 * whoever needs it parsed. `dialect` has `read(frame)`, `write(move, seen)`, and optionally `hear(frame, socket)`.
 */
export class LoadClient {
  seq = -1;
  frame = null;
  failure = null;
  onChange = () => {};

  constructor(url, dialect) {
    this.dialect = dialect;
    this.socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false, skipUTF8Validation: true });
    this.socket.on("message", (frame) => this.#hear(frame));
    this.socket.on("error", (error) => this.#fail(error.message));
    this.socket.on("close", (code) => this.#fail(`A socket closed with ${code}`));
  }

  #hear(frame) {
    this.dialect.hear?.(frame, this.socket);
    const at = frame.indexOf(SEQ);
    if (at >= 0) {
      this.seq = Number.parseInt(frame.latin1Slice(at + SEQ.length, at + SEQ.length + 9), 10);
      this.frame = frame;
      this.onChange();
    } else if (frame.includes('"refused"')) {
      this.#fail(`A move was refused: ${frame}`);
    }
  }

  #fail(message) {
    this.failure ??= new Error(message);
    this.onChange();
  }
}

/** Four players, who move in rotation with one move in flight. Any sockets past the fourth are watchers. */
export class LoadTable {
  clients = [];
  #turn = 0;
  #check = () => {};

  add(client) {
    client.onChange = () => this.#check();
    this.clients.push(client);
    return client;
  }

  /** Resolves once every socket has had this `seq`. */
  reach(seq) {
    return new Promise((resolve, reject) => {
      this.#check = () => {
        const failed = this.clients.find((client) => client.failure);
        if (failed) reject(failed.failure);
        else if (this.clients.every((client) => client.seq >= seq)) resolve();
      };
      this.#check();
    });
  }

  stateOf(seat) {
    const { dialect, frame } = this.clients[seat];
    return dialect.read(frame);
  }

  /** A seat's state, once a round is in play and everyone has heard of it. */
  async inPlay(seat) {
    for (;;) {
      const state = this.stateOf(seat);
      if (state.phase === "matchOver") this.clients[0].socket.send('{"type":"rematch"}');
      await this.reach(state.phase === "playing" ? state.seq : state.seq + 1);
      if (state.phase === "playing") return state;
    }
  }

  send(seat, move, seen) {
    const { dialect, socket } = this.clients[seat];
    socket.send(dialect.write(move, seen));
  }

  /** Plays one move, and gives the milliseconds until everyone had it. */
  async move(choose = shipGreedily) {
    const state = await this.inPlay(this.#turn % SEATS.length);
    const [window] = state.windows;
    const seat = window ? answererOf(window) : this.#turn++ % SEATS.length;
    const move = window ? answerTo(window, this.stateOf(seat).you.hand) : choose(sightIn(state));
    const sentAt = performance.now();
    this.send(seat, move, state.seq);
    await this.reach(state.seq + 1);
    return performance.now() - sentAt;
  }

  close() {
    for (const { socket } of this.clients) socket.terminate();
  }
}
