/** "You could have gone out", on a result. It loads on demand, when a round has ended. */
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { review } from "../../worker/puzzles/review.ts";
import { shownName } from "../app/hidden-names.ts";
import { fetchRecord } from "../app/history.ts";
import { t } from "../i18n/index.ts";
import { inSlices, useFound } from "../puzzles/in-slices.ts";
import { type Problem, problemOfChance } from "../puzzles/problem.ts";
import { puzzleText } from "../puzzles/text.ts";
import { TryIt } from "../puzzles/try-it.tsx";
import { botsIn } from "../replay/frames.ts";
import { secondsLeft } from "../table/view/timer.tsx";
import { useStable } from "../table/view/use-stable.ts";
import { range } from "../ui/fields.tsx";
import type { TableContext } from "./context.ts";
import "./missed.css";

/** A long match is looked at only this far back. */
const MOST_ROUNDS = 20;

interface Miss {
  round: number;
  problem: Problem;
}

const reviews = new Map<string, Promise<Miss[]>>();
const solved = signal<Miss[]>([]);

/** The last chance that the player missed in a round, if any. They are found by name, since seats may be renumbered. */
async function findMiss(table: string, round: number, name: string, seatNow: number | null): Promise<Miss[]> {
  const record = await fetchRecord(table, round);
  const seat = seatNow ?? record.names.indexOf(name);
  if (seat < 0) return [];
  const chance = (await inSlices(review(record, [seat]))).chances.findLast(({ byBot }) => !byBot);
  const players = { names: record.names.map((other) => shownName(table, other)), bots: botsIn(record) };
  return chance ? [{ round, problem: problemOfChance(chance, players) }] : [];
}

/** This round's, or at the end of a match those of all its rounds, newest first. */
async function missesOn({ session, controller }: TableContext): Promise<Miss[]> {
  const { phase, round, firstRound = 1, you } = controller.store.state.peek();
  const name = session.nameAt(you.seat ?? -1);
  const rounds = range(phase === "matchOver" ? firstRound : round, round).slice(-MOST_ROUNDS);
  const misses: Miss[] = [];
  for (const number of rounds.reverse()) {
    const key = `${session.id} ${number}`;
    const finding = reviews.get(key) ?? findMiss(session.id, number, name, number === round ? you.seat : null);
    reviews.set(key, finding);
    // A review is a nicety, so its failure is not worth the player's attention. It is tried again at the match's end.
    await finding.then(
      (found) => misses.push(...found),
      () => reviews.delete(key),
    );
  }
  return misses;
}

function Tries({ misses, context }: { misses: Miss[]; context: TableContext }): JSX.Element {
  const { store } = context.controller;
  const index = useSignal(0);
  const { seconds, isOver, firstRound } = useStable(() => {
    const { until, paused, phase, firstRound = 1 } = store.state.value;
    const seconds = until === null || paused ? null : Math.max(1, secondsLeft(store, until));
    return { seconds, isOver: phase === "matchOver", firstRound };
  }, [store]);
  useEffect(() => {
    const timer = setInterval(() => store.tick(), 500);
    return () => clearInterval(timer);
  }, [store]);

  const miss = misses[index.value] as Miss;
  const isLast = index.value === misses.length - 1;
  const { result, table, home } = t();
  const close = (): void => context.session.showAside(null);
  return (
    <TryIt
      key={miss}
      problem={miss.problem}
      note={
        seconds === null
          ? table.round(miss.round - firstRound + 1)
          : (isOver ? result.nextMatch : result.nextRound)(seconds)
      }
      wayOn={isLast ? home.backToTable : puzzleText().next}
      onSolved={() => {
        solved.value = [...solved.value, miss];
      }}
      onWayOn={() => (isLast ? close() : index.value++)}
      onClose={close}
    />
  );
}

export function Missed({ context }: { context: TableContext }): JSX.Element | null {
  const { round, phase, firstRound = 1, winners, you } = context.controller.store.state.value;
  const misses = useFound(() => missesOn(context), [round, phase])?.filter((miss) => !solved.value.includes(miss));
  const [latest] = misses ?? [];
  if (!misses || !latest) return null;
  const text = puzzleText();
  const won = winners?.includes(you.seat ?? -1);
  return (
    <div class="missed" role="status">
      <b>
        {latest.round < round ? text.missedIn(latest.round - firstRound + 1) : won ? text.missedSooner : text.missed}
      </b>
      <button
        type="button"
        class="button primary"
        onClick={() => context.session.showAside(<Tries misses={misses} context={context} />)}
      >
        {text.tryIt}
      </button>
    </div>
  );
}
