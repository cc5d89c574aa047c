import { vi } from "vitest";
import { Practice } from "../../web/session/practice.ts";
import { SeatController } from "../../web/table/model/controller.ts";
import { TableStore } from "../../web/table/model/store.ts";
import { PACES, sightOf, startRound } from "../../worker/game/engine/index.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";
import { sharedView, youOf } from "../../worker/game/table/views.ts";
import { playing } from "../table/harness.ts";

export const cards = (codes) => codes.match(/\S+/g) ?? [];

/** A round in which seat 0 holds `hand`, and each other seat has one of `workers`. */
export function roundWith(hand, ...workers) {
  const piles = (held, worker) => ({ hand: cards(held), tolerance: cards(worker), import: [], export: [] });
  const seats = [piles(hand, "6D"), ...workers.map((worker) => piles("JO 2S 3S", worker))];
  return startRound({ stock: [], turn: 0, seats }, { mode: "realtime", pace: PACES.standard }, 0).round;
}

export const sightWith = (hand, ...workers) => sightOf(roundWith(hand, ...workers), 0);

export function stateOf(round, now, options = {}) {
  const { state } = new Practice({ round, seat: 0, names: round.seats.map((_, seat) => `Player ${seat}`) }, () => null);
  return { ...state, now, paused: false, options: setUp(options).value.options };
}

/** Text without the invisible marks that set names and cards apart. */
export const plain = (text) => text?.replace(/[\u2066-\u2069]|\uFE0E/g, "") ?? null;

/** The page's model in Ann's seat at a table core, with the first round just dealt. The table answers at once. */
export function seatedAt(options) {
  const core = playing(options, ["ann", "bob", "cat"].slice(0, options.position.seats.length));
  const stateAfter = (table, events) => ({
    type: "state",
    ...sharedView(table, events, core.now),
    you: youOf(table, "ann"),
  });
  const moves = [];
  let heard = core.changes.length;

  const store = new TableStore(stateAfter(core.table, []), { now: () => core.now });
  const controller = new SeatController(store, {
    async move(move, { hint }) {
      moves.push(move);
      const code = core.move("ann", move, { arm: true, hint });
      page.hear();
      return code === "ok" ? { ok: true } : { ok: false, code };
    },
    send: ({ type }) => page.hear(core.do("ann", type)),
  });

  const page = {
    ...controller,
    core,
    controller,
    moves,
    get state() {
      return store.state.value;
    },
    get draft() {
      return controller.builder.draft.value;
    },
    get notice() {
      return plain(controller.notice.text.value);
    },
    get log() {
      return store.log.value.map(({ text }) => plain(text()));
    },
    hear() {
      for (const { table, events, messages } of core.changes.slice(heard)) {
        for (const { player, kind, id, code } of messages) {
          if (player === "ann" && kind === "refused") controller.refused(id, code);
        }
        controller.receive(stateAfter(table, events));
      }
      heard = core.changes.length;
      store.tick();
      return page;
    },
    tap(codes) {
      for (const card of cards(codes)) controller.tapCard(card);
      return page;
    },
    async send() {
      controller.send();
      await vi.advanceTimersByTimeAsync(0);
    },
    others: (player, move) => page.hear(core.play(player, move)),
    wait: (ms) => page.hear(core.wait(ms)),
  };
  return page;
}
