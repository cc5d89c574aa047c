/** Someone who comes by quick play, plays one match in real time, and leaves. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { houseBot } from "../../../worker/bots/index.ts";
import { answererOf, isBusy, PACES } from "../../../worker/engine/index.ts";
import { sightIn } from "../../../worker/protocol/messages.ts";
import { ask } from "../workerd.ts";
import { CIQ, socketUrl } from "./ciq.ts";

/** The middle bot stands in for a person: its choices, and its thinking times. */
const BOT = houseBot("normal");
const RULES = { mode: "realtime", pace: PACES.standard };
/** As often as the web client. */
const PING_MS = 3_000;

/** Gives the table's id, the size of each state received, and the bytes that came down the compressed socket. */
export async function playOneMatch(origin, random) {
  const { id } = await ask(`${origin}/api/v1/quick`, {});
  const socket = new WebSocket(socketUrl(origin, id).replace("http", "ws"), { perMessageDeflate: true });
  const [[{ socket: wire }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  if (!socket.extensions.includes("permessage-deflate")) throw new Error("The server does not compress");

  const tally = { id, sizes: [], pings: 0, wireBytes: -wire.bytesRead };
  const timers = { action: null, answer: null };
  let state = null;

  const ownWindow = () => state.windows.find((window) => answererOf(window) === state.you.seat);
  const mayAct = () => !state.you.armed && !isBusy(state.windows, state.you.seat);
  const think = (kind, wanted, delay, choose) => {
    if (wanted) {
      timers[kind] ??= setTimeout(() => {
        timers[kind] = null;
        socket.send(CIQ.write(choose(sightIn(state)), state.seq));
      }, delay());
    } else {
      clearTimeout(timers[kind]);
      timers[kind] = null;
    }
  };
  const consider = () => {
    const playing = state.phase === "playing" && state.you.seat !== null;
    const window = playing && ownWindow();
    think(
      "answer",
      window,
      () => BOT.answerDelay(RULES, window.kind, random),
      (sight) => BOT.answer(sight, ownWindow(), random),
    );
    think(
      "action",
      playing && mayAct(),
      () => BOT.actionDelay(RULES, random),
      (sight) => BOT.act(sight, Date.now(), random),
    );
  };

  socket.on("message", (frame) => {
    if (frame.toString() === "pong") return;
    const message = JSON.parse(frame);
    if (message.type === "state") {
      state = message;
      tally.sizes.push(frame.length);
      if (state.phase === "matchOver") socket.close(1000);
    }
    consider();
  });
  socket.send(JSON.stringify({ type: "hello", key: randomUUID() }));
  const pinging = setInterval(() => {
    tally.pings++;
    socket.send("ping");
  }, PING_MS);

  const [code] = await once(socket, "close");
  clearInterval(pinging);
  if (state?.phase !== "matchOver") throw new Error(`A socket closed with ${code} before its match was over`);
  tally.wireBytes += wire.bytesRead;
  return tally;
}
