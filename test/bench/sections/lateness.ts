/** How late a busy server is with what falls due by itself. Both processes read the one machine's clock. */
import { freeAt, targetOf } from "../../../worker/game/engine/index.ts";
import { sightIn } from "../../../worker/game/protocol/messages.ts";
import { NO_RESTS } from "../load/ciq.ts";
import { grow, paced, warmUp } from "../load/drive.ts";
import { shipGreedily } from "../load/moves.ts";
import { SEATS } from "../load/table.ts";
import { figure, percentile } from "../report.ts";
import { SUBJECTS } from "../subjects.ts";
import { withServer } from "../workerd.ts";

const PROBES = 20;
const PROBE_PACE = { ...NO_RESTS, restMs: 300, fireMs: 300, pickMs: 300 };
/** Each seat moves twice running, so that its second move is armed. */
const MOVES_RUNNING = 2;

/** Leaves every window to close by silence. Lateness runs from the instant due until all four players have heard. */
async function probe(table, end, late) {
  for (let moves = 0; Date.now() < end; ) {
    const seat = Math.floor(moves / MOVES_RUNNING) % SEATS.length;
    const state = await table.inPlay(seat);
    const [window] = state.windows;
    if (window) {
      await table.reach(state.seq + 1);
      late.windows.push(Date.now() - window.until);
      continue;
    }
    const move = shipGreedily(sightIn(state));
    const sentAt = Date.now();
    const due = freeAt(state, seat, targetOf(move), sentAt);
    table.send(seat, move, state.seq);
    moves++;
    await table.reach(state.seq + 1);
    if (due > sentAt) late["armed moves"].push(Date.now() - due);
  }
}

export function lateness({ scale }) {
  return withServer(SUBJECTS.product.start(), async (server) => {
    const tables = await grow(await warmUp(server), 250, server);
    const probes = await grow([], PROBES, { open: () => server.open({ pace: PROBE_PACE }) });
    const seconds = Math.ceil(15 * scale);
    const end = Date.now() + seconds * 1_000;
    const late = { windows: [], "armed moves": [] };
    await Promise.all([paced(tables, seconds), ...probes.map((table) => probe(table, end, late))]);
    return Object.entries(late).map(([what, times]) => {
      const p99 = percentile(times, 99);
      const measured = `${figure(p99)} ms, of ${figure(times.length)}`;
      return [`lateness of ${what}, 250 tables`, measured];
    });
  });
}
