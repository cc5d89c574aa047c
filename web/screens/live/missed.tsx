/** "You could have gone out", on a result. It loads on demand, when a round has ended. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { review } from "../../../worker/game/puzzles/review.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import type { Problem } from "../../practice/problem.ts";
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
import { Loading } from "../../ui/loading/on-demand.tsx";
import "./missed.css";

/** A long match is looked at only this far back. */
const MOST_ROUNDS = 20;

/** For each table, the rounds that have been looked at. */
const reviews = new Map<string, Map<number, Promise<Miss | null>>>();

/** A way out that the player did not take. */
interface Miss {
  round: number;
  roundOfMatch: number;
  problem: Problem;
}

/** The rounds whose chance has since been solved, in this tab. */
function solvedAt({ id }: Stay): number[] {
  return (host().storage.tab.read(`solved.${id}`) as number[] | null) ?? [];
}

/** The last chance that the player missed in a round, if any. They are found by name, since seats may be renumbered. */
async function findMiss(stay: Stay, round: number): Promise<Miss | null> {
  const { round: latest, firstRound = 1, you } = stay.controller.store.state.peek();
  const name = stay.nameAt(you.seat ?? -1);
  const table = stay.id;
  const record = await stay.link.record(round);
  const seat = round === latest ? (you.seat ?? -1) : record.names.indexOf(name);
  if (seat < 0) return null;
  const chance = (await inSlices(review(record, [seat]))).chances.findLast(({ byBot }) => !byBot);
  const players = { names: record.names.map((other) => shownName(table, other)), bots: botsIn(record) };
  return chance ? { round, roundOfMatch: round - firstRound + 1, problem: problemOfChance(chance, players) } : null;
}

/** This round, or at the end of a match all its rounds and those of the matches before it, newest first. */
function roundsToReview({ id, state: { phase, round, firstRound = 1 } }: Stay): number[] {
  const rounds =
    phase === "matchOver" ? new Set([...(reviews.get(id)?.keys() ?? []), ...range(firstRound, round)]) : [round];
  return [...rounds].sort((a, b) => b - a).slice(0, MOST_ROUNDS);
}

export async function missesIn(stay: Stay, rounds: number[]): Promise<Miss[]> {
  const known = reviews.get(stay.id) ?? new Map<number, Promise<Miss | null>>();
  reviews.set(stay.id, known);
  const misses: Miss[] = [];
  for (const number of rounds) {
    const finding = known.get(number) ?? findMiss(stay, number);
    known.set(number, finding);
    // A review is a nicety, so its failure is not worth the player's attention. It is tried again at the match's end.
    await finding.then(
      (miss) => miss && misses.push(miss),
      () => known.delete(number),
    );
  }
  return misses;
}

/** The chance in the first of these rounds, which leads on to the rest. */
export function Tries({ rounds: [round = 0, ...rest], stay }: { rounds: number[]; stay: Stay }): JSX.Element {
  const { store } = stay.controller;
  const { answer } = useAnswer(() => missesIn(stay, [round]), [round]);
  const close = (): void => stay.setAside(null);
  useEffect(() => void (answer?.length === 0 && close()), [answer]);
  const { seconds, isOver } = useStable(() => {
    const { until, paused, phase } = store.state.value;
    const seconds = until === null || paused ? null : Math.max(1, secondsLeft(store, until));
    return { seconds, isOver: phase === "matchOver" };
  }, [store]);
  useEffect(() => {
    const timer = setInterval(() => store.tick(), 500);
    return () => clearInterval(timer);
  }, [store]);

  const [miss] = answer ?? [];
  if (!miss) return <Loading />;
  const isLast = rest.length === 0;
  const { result, table, home } = t();
  return (
    <TryIt
      key={round}
      id={round}
      problem={miss.problem}
      note={seconds === null ? table.round(miss.roundOfMatch) : (isOver ? result.nextMatch : result.nextRound)(seconds)}
      wayOn={isLast ? home.backToTable : t("puzzles").next}
      onSolved={() => host().storage.tab.write(`solved.${stay.id}`, [...solvedAt(stay), round])}
      onWayOn={() => stay.setAside(isLast ? null : { tries: rest })}
      onClose={close}
    />
  );
}

export function Missed({ stay }: { stay: Stay }): JSX.Element | null {
  const { round, phase, firstRound = 1 } = stay.controller.store.state.value;
  const { answer } = useAnswer(() => missesIn(stay, roundsToReview(stay)), [round, phase]);
  const misses = answer?.filter((miss) => !solvedAt(stay).includes(miss.round));
  const [latest] = misses ?? [];
  if (!misses || !latest) return null;
  const text = t("puzzles");
  const earlier = latest.round < firstRound ? text.missedEarlier : text.missedIn(latest.roundOfMatch);
  return (
    <div class="missed" role="status">
      <b>{latest.round < round ? earlier : text.missed}</b>
      <Button
        kind={phase === "matchOver" ? "lesson-offer" : "primary"}
        onClick={() => stay.setAside({ tries: misses.map((miss) => miss.round) })}
        text={text.tryIt}
      />
    </div>
  );
}
