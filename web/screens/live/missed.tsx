/** "You could have gone out", on a result. It loads on demand, when a round has ended. */

import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { review } from "../../../worker/game/puzzles/review.ts";
import { t } from "../../i18n/index.ts";
import { problemOfChance } from "../../practice/problem.ts";
import { TryIt } from "../../practice/solving.tsx";
import { botsIn } from "../../session/recorded-link.ts";
import type { Stay } from "../../session/stay.ts";
import { shownName } from "../../storage/hidden-names.ts";
import { secondsLeft } from "../../table/view/timer.tsx";
import { useStable } from "../../table/view/use-stable.ts";
import { range } from "../../ui/controls/fields.tsx";
import { Button } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import { inSlices } from "../../ui/loading/in-slices.ts";
import type { Miss, TableContext } from "./context.ts";
import "./missed.css";

/** A long match is looked at only this far back. */
const MOST_ROUNDS = 20;

/** For each table, the rounds that have been looked at. */
const reviews = new Map<string, Map<number, Promise<Miss | null>>>();
const solved = signal<Miss[]>([]);

/** The last chance that the player missed in a round, if any. They are found by name, since seats may be renumbered. */
async function findMiss({ stay, controller }: TableContext, round: number): Promise<Miss | null> {
  const { round: latest, firstRound = 1, you } = controller.store.state.peek();
  const name = stay.nameAt(you.seat ?? -1);
  const table = stay.id;
  const record = await stay.link.record(round);
  const seat = round === latest ? (you.seat ?? -1) : record.names.indexOf(name);
  if (seat < 0) return null;
  const chance = (await inSlices(review(record, [seat]))).chances.findLast(({ byBot }) => !byBot);
  const players = { names: record.names.map((other) => shownName(table, other)), bots: botsIn(record) };
  return chance ? { round, roundOfMatch: round - firstRound + 1, problem: problemOfChance(chance, players) } : null;
}

/** This round's, or at the end of a match those of all its rounds and of the matches before it, newest first. */
async function missesOn(context: TableContext): Promise<Miss[]> {
  const { phase, round, firstRound = 1 } = context.controller.store.state.peek();
  const known = reviews.get(context.stay.id) ?? new Map<number, Promise<Miss | null>>();
  reviews.set(context.stay.id, known);
  const rounds = phase === "matchOver" ? new Set([...known.keys(), ...range(firstRound, round)]) : [round];
  const misses: Miss[] = [];
  for (const number of [...rounds].sort((a, b) => b - a).slice(0, MOST_ROUNDS)) {
    const finding = known.get(number) ?? findMiss(context, number);
    known.set(number, finding);
    // A review is a nicety, so its failure is not worth the player's attention. It is tried again at the match's end.
    await finding.then(
      (miss) => miss && misses.push(miss),
      () => known.delete(number),
    );
  }
  return misses;
}

export function Tries({
  misses,
  stay,
  onClose: close,
}: {
  misses: Miss[];
  stay: Stay;
  onClose: () => void;
}): JSX.Element {
  const { store } = stay.controller;
  const index = useSignal(0);
  const { seconds, isOver } = useStable(() => {
    const { until, paused, phase } = store.state.value;
    const seconds = until === null || paused ? null : Math.max(1, secondsLeft(store, until));
    return { seconds, isOver: phase === "matchOver" };
  }, [store]);
  useEffect(() => {
    const timer = setInterval(() => store.tick(), 500);
    return () => clearInterval(timer);
  }, [store]);

  const miss = misses[index.value] as Miss;
  const isLast = index.value === misses.length - 1;
  const { result, table, home } = t();
  return (
    <TryIt
      key={miss}
      problem={miss.problem}
      note={seconds === null ? table.round(miss.roundOfMatch) : (isOver ? result.nextMatch : result.nextRound)(seconds)}
      wayOn={isLast ? home.backToTable : t("puzzles").next}
      onSolved={() => {
        solved.value = [...solved.value, miss];
      }}
      onWayOn={() => (isLast ? close() : index.value++)}
      onClose={close}
    />
  );
}

export function Missed({ context }: { context: TableContext }): JSX.Element | null {
  const { round, phase, firstRound = 1, winners, reason, you } = context.controller.store.state.value;
  const misses = useAnswer(() => missesOn(context), [round, phase]).answer?.filter(
    (miss) => !solved.value.includes(miss),
  );
  const [latest] = misses ?? [];
  if (!misses || !latest) return null;
  const text = t("puzzles");
  const wentOut = reason === "out" && winners?.includes(you.seat ?? -1);
  const earlier = latest.round < firstRound ? text.missedEarlier : text.missedIn(latest.roundOfMatch);
  return (
    <div class="missed" role="status">
      <b>{latest.round < round ? earlier : wentOut ? text.missedSooner : text.missed}</b>
      <Button kind="primary" onClick={() => context.tryAgain(misses)} text={text.tryIt} />
    </div>
  );
}
