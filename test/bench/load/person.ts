/** Someone who plays in real time, at a table from quick play or from a room. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { houseBot } from "../../../worker/game/bots/index.ts";
import { answererOf, isBusy, PACES } from "../../../worker/game/engine/index.ts";
import { sightIn } from "../../../worker/game/protocol/messages.ts";
import { ask } from "../workerd.ts";
import { CIQ, socketUrl } from "./ciq.ts";

/** The middle bot stands in for a person: its choices, and its thinking times. */
const BOT = houseBot("normal");
const RULES = { mode: "realtime", pace: PACES.standard };
/** As often as the web client. */
const PING_MS = 3_000;

/** A compressed socket that has said hello, and pings as the web client does. */
async function open(url, key, tally) {
  const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: true });
  const [[{ socket: wire }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
  if (!socket.extensions.includes("permessage-deflate")) throw new Error("The server does not compress");
  socket.send(JSON.stringify({ type: "hello", key }));
  const pinging = setInterval(() => {
    tally.pings++;
    socket.send("ping");
  }, PING_MS);
  socket.on("close", () => clearInterval(pinging));
  return { socket, wire };
}

export async function playOneMatch(origin, random) {
  return playAt(origin, (await ask(`${origin}/api/v1/quick`, {})).id, randomUUID(), random);
}

/** Asks a room for seats. `onSeat` is given each table's id, and a way to play there. */
export async function askForSeats(origin, room, random, onSeat) {
  const key = randomUUID();
  const tally = { pings: 0 };
  const { socket } = await open(`${origin}/api/v1/rooms/${room}/socket`, key, tally);
  let last = null;
  socket.on("message", (frame) => {
    const id = frame.subarray(0, 20).includes('"seat"') ? JSON.parse(frame).id : last;
    if (id !== last) onSeat((options) => playAt(origin, id, key, random, options));
    last = id;
  });
  return { tally, close: () => socket.close(1000) };
}

/**
 * Plays until `isDone`, telling `onState` of each state, and `onMove` how long each move took to be answered. Gives the
 * table's id, the size of each state received, and the bytes that came down the compressed socket.
 */
export async function playAt(origin, id, key, random, options = {}) {
  const { isDone = ({ phase }) => phase === "matchOver", onState = () => {}, onMove = () => {} } = options;
  const tally = { id, sizes: [], pings: 0, wireBytes: 0 };
  const { socket, wire } = await open(socketUrl(origin, id), key, tally);
  tally.wireBytes -= wire.bytesRead;
  const sentAt = new Map();
  const timers = { action: null, answer: null };
  let state = null;

  const ownWindow = () => state.windows.find((window) => answererOf(window) === state.you.seat);
  const mayAct = () => !state.you.armed && !isBusy(state.windows, state.you.seat);
  const think = (kind, wanted, delay, choose) => {
    if (wanted) {
      timers[kind] ??= setTimeout(() => {
        timers[kind] = null;
        const frame = CIQ.write(choose(sightIn(state)), state.seq);
        sentAt.set(JSON.parse(frame).id, performance.now());
        socket.send(frame);
      }, delay());
    } else {
      clearTimeout(timers[kind]);
      timers[kind] = null;
    }
  };
  const consider = () => {
    const playing = socket.readyState === WebSocket.OPEN && state.phase === "playing" && state.you.seat !== null;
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
    const heardAt = performance.now();
    const message = JSON.parse(frame);
    if (message.type === "state") {
      if (message.ack === message.you.played) onMove(heardAt - sentAt.get(message.ack));
      state = message;
      tally.sizes.push(frame.length);
      onState(state, socket);
      if (isDone(state)) socket.close(1000);
    }
    consider();
  });

  const [code] = await once(socket, "close");
  for (const timer of Object.values(timers)) clearTimeout(timer);
  if (!state || !isDone(state)) throw new Error(`A socket closed with ${code} before its match was over`);
  tally.wireBytes += wire.bytesRead;
  return tally;
}
