import { houseBot } from "../../worker/game/bots/index.ts";
import { seeded } from "../../worker/game/engine/index.ts";
import { sightIn } from "../../worker/game/protocol/messages.ts";

/** Resolves once `test` holds of a connection's state. */
export function until(connection, test) {
  return new Promise((resolve) => {
    const check = (state) => {
      if (!state || !test(state)) return;
      stop();
      resolve(state);
    };
    const stop = connection.on("state", check);
    check(connection.state);
  });
}

function choose(state, now, random) {
  const sight = sightIn(state);
  if (!sight || state.phase !== "playing") return null;
  const window = state.windows.find(({ kind, from, to }) => (kind === "fire" ? to : from) === sight.seat);
  if (window) return houseBot("normal").answer(sight, window, random);
  const mayAct = state.turn === null || (state.turn === sight.seat && state.windows.length === 0);
  return mayAct ? houseBot("normal").act(sight, now, random) : null;
}

/** Plays a seat, a move at a time, to the end of a match. Gives the moves that the table said it had played. */
export async function playMatch(connection, isOver = () => connection.state.phase === "matchOver", random = seeded(1)) {
  const played = [];
  await until(connection, () => true);
  while (!isOver()) {
    const before = connection.state;
    const move = choose(before, connection.now(), random);
    if (move && (await connection.move(move)).ok) {
      const { you } = await until(connection, ({ you }) => you.armed === null);
      // Someone who loses their seat loses their armed move too, and has played nothing since.
      if (you.played !== null && you.played !== before.you.played) played.push(move);
    } else {
      await until(connection, (state) => state !== before);
    }
  }
  return played;
}
