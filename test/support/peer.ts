let sent = 0;

/** A bare socket at a table or a room, in Node or in workerd, which keeps all that it is told. */
export class Peer {
  frames = [];
  state = null;
  pongs = 0;
  closeCode = null;
  #barriers = new Set();
  #waiting = new Set();

  constructor(socket) {
    this.socket = socket;
    socket.addEventListener("error", () => {});
    socket.addEventListener("message", ({ data }) => {
      const frame = data === "pong" ? null : JSON.parse(data);
      if (!frame) this.pongs++;
      else if (!this.#barriers.delete(frame.id)) this.frames.push(frame);
      if (frame?.type === "state" || frame?.type === "room") this.state = frame;
      for (const check of this.#waiting) check();
    });
    socket.addEventListener("close", ({ code }) => {
      this.closeCode = code;
      for (const check of this.#waiting) check();
    });
  }

  send(message) {
    this.socket.send(message.constructor === Object ? JSON.stringify(message) : message);
  }

  /** Resolves to the first truthy value of `find`, which is tried after each frame. */
  when(find) {
    return new Promise((resolve, reject) => {
      const check = () => {
        const found = find();
        if (!found && this.closeCode === null) return;
        this.#waiting.delete(check);
        if (found) resolve(found);
        else reject(new Error(`The socket closed with ${this.closeCode}`));
      };
      this.#waiting.add(check);
      check();
    });
  }

  until(test) {
    return this.when(() => this.state && test(this.state) && this.state);
  }

  /** The nth frame of a type, from 1, once it has come. */
  nth(type, n = 1) {
    return this.when(() => this.frames.filter((frame) => frame.type === type)[n - 1]);
  }

  closed() {
    return this.when(() => this.closeCode);
  }

  /** The state once all that is on its way has come. A bad frame is answered in its turn, and changes nothing. */
  async latest() {
    const id = `barrier-${sent++}`;
    this.#barriers.add(id);
    this.send({ id });
    await this.when(() => !this.#barriers.has(id));
    return this.state;
  }

  /** Sends a message, and gives the refusal that it met, or else the state after it. */
  async ask(message) {
    const from = this.frames.length;
    this.send(message);
    await this.when(() => this.frames.length > from);
    await this.latest();
    return this.frames.slice(from).find(({ type }) => type === "refused") ?? this.state;
  }

  move(move, { id = `move-${sent++}`, ...fields } = {}) {
    const from = this.frames.length;
    this.send({ type: "move", id, seen: this.state.seq, move, ...fields });
    return this.when(() => this.frames.slice(from).find((frame) => (frame.ack ?? frame.id) === id));
  }

  close() {
    this.socket.close(1000);
    return this.closed();
  }
}
