/** A position in which to go out in one move: how a try at it is judged, and its hints. */
import {
  type Attack,
  type Card,
  cardsLeft,
  cardsOf,
  cardsShowing,
  forecast,
  type Round,
  seatAt,
  startRound,
} from "../../worker/game/engine/index.ts";
import { SOLVER } from "../../worker/game/puzzles/endgames.ts";
import type { Puzzle } from "../../worker/game/puzzles/puzzle.ts";
import type { Chance } from "../../worker/game/puzzles/review.ts";
import { isolated, nameOf, t } from "../i18n/index.ts";
import { PRACTICE_RULES, Practice, type Scene, type Trial, withoutClocks } from "../session/practice.ts";
import { draftOf, emptyDraft } from "../table/model/draft.ts";

export interface Problem {
  scene: Scene;
  /** The one that the hints lead to. */
  answer: Attack;
  /** No move is sure to go out, so any that does is right. */
  isGamble?: boolean;
}

/** How someone has got on with a problem so far. */
export interface Effort {
  wrong: number;
  hints: number;
}

export interface Progress extends Effort {
  isSolved?: boolean;
}

export const NO_EFFORT: Effort = { wrong: 0, hints: 0 };
export const HINTS = 3;

export type Verdict =
  { kind: "right" | "luckyJack" | "notFired" } | { kind: "fired" | "importLeft" | "short"; left: number };

export function problemOf({ position, answers }: Puzzle, name: string): Problem {
  const { round } = startRound(position, PRACTICE_RULES, 0);
  const opponents = t().botNames.filter((other) => other !== name);
  return { scene: { round, seat: SOLVER, names: [name, ...opponents] }, answer: answers[0] as Attack };
}

/** Other players' open windows are left out, since the way out did not depend on them. */
export function problemOfChance({ round, seat, way }: Chance, players: Pick<Scene, "names" | "bots">): Problem {
  const settled: Round = { ...withoutClocks(round), windows: [] };
  return { scene: { ...players, round: settled, seat }, answer: way };
}

export function tableFor({ scene, isGamble = false }: Problem): Practice<Verdict> {
  return new Practice({ ...scene, isPuzzle: true }, (trial) => judge(trial, isGamble));
}

function judge({ before, move, events, after }: Trial, isGamble: boolean): Verdict {
  const own = seatAt(after, before.seat);
  const left = cardsShowing(own);
  if (move.type === "attack" && left === 0) {
    const { wins, cargo } = forecast(before, move);
    const toShift = before.stock + cardsShowing(seatAt(before, before.seat)) - cardsOf(move).length;
    return { kind: wins === "yes" || isGamble ? "right" : cargo.min < toShift ? "luckyJack" : "notFired" };
  }
  if (events.some(({ type }) => type === "fire")) return { kind: "fired", left };
  const hadImport = seatAt(before, before.seat).import.count > 0;
  const sentImport = events.some((event) => event.type === "cargo" && event.source === "import");
  return { kind: hadImport && !sentImport ? "importLeft" : "short", left };
}

export function verdictText(verdict: Verdict): string {
  const { verdicts, left } = t("puzzles");
  return "left" in verdict ? `${left(verdict.left)} ${verdicts[verdict.kind]}` : verdicts[verdict.kind];
}

const drawn = (cards: Card[]): string => cards.map((card) => `[${card}]`).join(" ");

/** All that the first so many hints say. */
export function hintText({ scene: { names, bots, seat, round }, answer }: Problem, hints: number): string {
  const text = t("puzzles");
  const { target, sabotage, ship = [] } = answer;
  if (hints === 0) return text.task(cardsLeft(seatAt(round, seat)));
  // Prose would take the stars and brackets of a name for its own marks.
  const name = nameOf({ name: names[target] ?? "", bot: bots?.includes(target) ? "normal" : null });
  const port = isolated(name.replaceAll("[", "[\u200b").replaceAll("*", "∗"));
  if (hints === 1) return text.hintPort(port, cardsOf(answer).length);
  if (hints === 2) return (sabotage ? text.hintSabotage : text.hintCard)(port, drawn(cardsOf(answer).slice(0, 1)));
  return sabotage ? text.answerSabotage(port, drawn(sabotage), drawn(ship)) : text.answer(port, drawn(ship));
}

/** Aims at the port that the hints have named, and with the last lays the answer out. */
export function applyHints({ controller: { builder } }: Practice<Verdict>, { answer }: Problem, hints: number): void {
  if (hints === HINTS) builder.aim(answer.target, draftOf(answer, answer.target));
  else if (hints > 0 && builder.draft.value.target !== answer.target)
    builder.aim(answer.target, emptyDraft(answer.target));
}
