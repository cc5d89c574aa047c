/** The house's own bots. */
import type { Action, Answer, Random, Rules, Sight, Window } from "../engine/index.ts";
import { LEVELS, type Level, MAX_STRENGTH, STRENGTHS, STYLES, type Style } from "../protocol/vocabulary.ts";
import { abilityOf, drawnFrom } from "./abilities.ts";
import { chooseAction, chooseAnswer, soonestWayOut } from "./choose.ts";
import { plannedAction } from "./plan.ts";
import { MANNERS, styledAbility } from "./styles.ts";
import { actionDelay, answerDelay } from "./tempo.ts";

export interface HouseBot {
  /** Its next action, which is sent armed. */
  act(sight: Sight, now: number, random: Random): Action;
  answer(sight: Sight, window: Window, random: Random): Answer;
  /** How long it takes over an action, and over an answer, in milliseconds. */
  actionDelay(rules: Rules, random: Random): number;
  answerDelay(rules: Rules, kind: Window["kind"], random: Random): number;
}

/**
 * The bot that a table would seat at this level, or at this strength from 0 to 130. It may have a style.
 *
 * @example
 * const move = houseBot("hard").act(sight, Date.now(), seeded(1));
 */
export function houseBot(level: Level | number, { style }: { style?: Style | undefined } = {}): HouseBot {
  const strength = typeof level === "number" ? level : STRENGTHS[level];
  if (!(strength >= 0 && strength <= MAX_STRENGTH)) {
    throw new RangeError(
      `A house bot is ${LEVELS.join(", ")} or a strength from 0 to ${MAX_STRENGTH}, not ${JSON.stringify(level)}`,
    );
  }
  if (style !== undefined && !STYLES.includes(style))
    throw new RangeError(`A style is one of ${STYLES.join(", ")}, not ${JSON.stringify(style)}`);

  const manner = style && MANNERS[style];
  const ability = manner ? styledAbility(strength, manner) : abilityOf(strength);
  return {
    act(sight, now, random) {
      const drawn = drawnFrom(ability, random);
      const win = drawn.searches ? soonestWayOut(sight, now) : undefined;
      return win ?? (drawn.plans ? plannedAction : chooseAction)(sight, drawn, now, random, manner?.likes);
    },
    answer: (sight, window, random) => chooseAnswer(sight, window, drawnFrom(ability, random)),
    actionDelay: (rules, random) => actionDelay(ability, rules, random),
    answerDelay: (rules, kind, random) => answerDelay(ability, rules, kind, random),
  };
}
