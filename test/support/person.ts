/** A made-up person at a table. They have the page's own model of it, and act only on what that shows. */

import { effect } from "@preact/signals";
import { site } from "../../web/i18n/en/site.ts";
import { table } from "../../web/i18n/en/table.ts";
import { setText, t } from "../../web/i18n/index.ts";
import { follow } from "../../web/table/model/controller.ts";
import { predictions } from "../../web/table/model/store.ts";
import { hints } from "../../web/table/model/suggestions.ts";
import { houseBot } from "../../worker/game/bots/index.ts";
import { fraction, isBusy } from "../../worker/game/engine/index.ts";

/** Human times are about log-normal. With this spread, two in three lie within a factor of 1.5 of the median. */
const SPREAD = 0.4;
const ANSWER_SHARE = 0.4;

if (!t().move) setText({ site, table });
await Promise.all([predictions.fetch(), hints.fetch()]);

function humanTime(median, random) {
  const normal = Math.sqrt(-2 * Math.log(1 - fraction(random))) * Math.cos(2 * Math.PI * fraction(random));
  return Math.round(median * Math.exp(SPREAD * normal));
}

/**
 * Plays as the normal bot would, but takes a person's time over it. They start to think once their last move is done and
 * all their cards show. `onCycle` is told where the time went, from one of their actions being played to the next.
 */
export function playAsPerson(link, first, { thinkMs, random, onCycle = () => {} }) {
  const { store, sender, answer, heldBack } = follow(link, first);
  const bot = houseBot("normal");
  const isFree = () => store.state.value.phase === "playing" && !sender.sent.value;
  const mayAnswer = () => isFree() && answer.window.value !== undefined;
  const mayThink = () => {
    const { you, windows } = store.state.value;

    return isFree() && heldBack.value.length === 0 && !you.armed && !isBusy(windows, you.seat);
  };
  const when = (isSo) =>
    new Promise((resolve) => {
      const stop = effect(() => void (isSo() && queueMicrotask(() => resolve(stop()))));
    });
  const think = (median) => new Promise((resolve) => setTimeout(resolve, humanTime(median, random)));

  async function act() {
    for (let playedAt = null; ; ) {
      await when(mayThink);
      const seenAt = link.now();
      await think(thinkMs);
      await when(() => mayThink() && !answer.window.value);
      const sentAt = link.now();
      const result = await sender.send(bot.act(sender.sight.value, sentAt, random));
      const arrivedAt = store.state.value.now;
      await when(() => !store.state.value.you.armed);
      if (!result?.ok) continue;
      const { now } = store.state.value;
      if (playedAt !== null)
        onCycle({
          seeing: seenAt - playedAt,
          choosing: sentAt - seenAt,
          sending: arrivedAt - sentAt,
          waiting: now - arrivedAt,
        });
      playedAt = now;
    }
  }
  async function answerWindows() {
    for (;;) {
      await when(mayAnswer);
      await think(thinkMs * ANSWER_SHARE);
      if (mayAnswer()) await sender.send(bot.answer(sender.sight.value, answer.window.value, random));
    }
  }
  void act();
  void answerWindows();
}
