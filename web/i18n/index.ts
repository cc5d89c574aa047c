/** The current language's strings, and cards and names in words. web/app/language.ts chooses the language. */
import { computed, signal } from "@preact/signals";
import { type Card, JOKER, rankOf, suitOf } from "../../worker/game/engine/index.ts";
import { BOT_NAMES } from "../../worker/game/protocol/names.ts";
import type { Options } from "../client/index.ts";
import { en, type Text, type TextOnDemand } from "./en.ts";
import { withFallback } from "./locale.ts";

const translation = signal<Partial<Text & TextOnDemand>>({});
const current = computed(() => withFallback(translation.value, en));

/** The strings of the current language. A component that calls this follows a change of language. */
export function t(): Text {
  return current.value;
}

/** Makes the like of `t` for a page that loads on demand, and brings its own English. */
export function textOnDemand<Name extends keyof TextOnDemand>(
  name: Name,
  english: TextOnDemand[Name],
): () => TextOnDemand[Name] {
  const text = computed(() => withFallback(translation.value[name], english));
  return () => text.value;
}

export function setText(strings: Partial<Text & TextOnDemand>): void {
  translation.value = strings;
}

export function rankText(rank: number): string {
  return "JQKA"[rank - 11] ?? t().number(rank);
}

/** "6♥". The selector after the sign stops phones from drawing it as an emoji. */
export function cardText(card: Card): string {
  const suit = suitOf(card);
  return suit
    ? `\u2066${rankText(rankOf(card))}${{ S: "♠", H: "♥", D: "♦", C: "♣" }[suit]}\uFE0E\u2069`
    : t().card.joker;
}

/** "6 of hearts", for a screen reader. */
export function cardName(card: Card): string {
  const { card: words, number } = t();
  const suit = suitOf(card);
  if (card === JOKER || !suit) return words.joker;
  return words.name(words.pictures[rankOf(card) - 11] ?? number(rankOf(card)), words.suits[suit]);
}

/** A name set apart from the sentence round it, so that it reads properly whichever way either runs. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** A house bot's name is in the page's language. A person's is their own. */
export function nameOf(seat: { name: string; bot: string | null } | undefined): string {
  return (seat?.bot && t().botNames[BOT_NAMES.indexOf(seat.name)]) || seat?.name || "";
}

/** "Standard · Real time". */
export function describeOptions({ pace, mode }: Options): string {
  const { paces, modes } = t().options;
  return `${paces[typeof pace === "string" ? pace : "custom"]} · ${modes[mode]}`;
}
