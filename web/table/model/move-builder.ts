import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Action, type Card, type RuleCode, type Sight, seatAt } from "../../../worker/engine/index.ts";
import { cardText, rankText, t } from "../../i18n/index.ts";
import { type Draft, draftOf, emptyDraft, type Kind, likelyTarget, limitFor, revised, tapped } from "./draft.ts";
import type { Notice } from "./notice.ts";

/** Holds the move that the player is building, and keeps it valid as they edit it and as the table changes. */
export class MoveBuilder {
  readonly draft = signal<Draft>(emptyDraft(0));

  /** The port to mark as the target, if the draft has one. */
  readonly target = computed(() =>
    this.#sight.value && this.draft.value.kind !== "hire" ? this.draft.value.target : null,
  );

  readonly #sight: ReadonlySignal<Sight | null>;
  readonly #notice: Notice;
  /** The player has chosen a target, so it stays. */
  #targetChosen = false;
  /** The cards as they were before a change of target cut them short, so that changing back restores them. */
  #uncut: Card[] | null = null;

  constructor(sight: ReadonlySignal<Sight | null>, notice: Notice) {
    this.#sight = sight;
    this.#notice = notice;
  }

  tapCard(card: Card): void {
    const sight = this.#sight.value;
    if (!sight) return;
    const result = tapped(this.draft.value, sight, card);
    if (typeof result === "string") this.#notice.show(this.#explain(result, card, sight));
    else this.replace(result);
  }

  readonly aim = (target: number): void => {
    const cards = this.#uncut ?? this.draft.value.cards;
    this.#targetChosen = true;
    this.replace({ ...this.draft.value, target, cards });
    this.#uncut = cards;
  };

  /** Sabotage and Hire are switches. The cards chosen so far carry over where they can. */
  toggle(kind: Exclude<Kind, "ship">): void {
    const draft = this.draft.value;
    const sight = this.#sight.value;
    const noWorker = sight && seatAt(sight, draft.target).tolerance.top === null;
    if (draft.kind === kind) this.replace({ ...draft, kind: "ship" });
    else if (kind === "sabotage" && noWorker) this.#notice.show(t().refusals["no-worker"]);
    else this.replace({ ...draft, kind });
  }

  undo(): void {
    const draft = this.draft.value;
    this.replace(draft.cards.length > 0 ? { ...draft, cards: draft.cards.slice(0, -1) } : emptyDraft(draft.target));
  }

  clear(): void {
    this.replace(emptyDraft(this.draft.value.target));
  }

  replace(draft: Draft): void {
    const sight = this.#sight.value;
    this.#uncut = null;
    if (!sight) return;
    batch(() => {
      this.draft.value = revised(draft, sight);
      this.#notice.show(null);
    });
  }

  /** Hands back as much of a refused or cancelled move as still works, unless another has been started. */
  restore(move: Action): void {
    const { cards, target } = this.draft.value;
    const sight = this.#sight.value;
    const draft = draftOf(move, target);
    const isRival = sight && draft.target !== sight.seat && draft.target < sight.seats.length;
    if (isRival && cards.length === 0) this.draft.value = revised(draft, sight);
  }

  /** Brings the draft up to date with a new state. */
  follow(cause: "deal" | "ownMove" | "other", now: number): void {
    const sight = this.#sight.value;
    if (!sight) return;
    if (cause === "deal") {
      this.#targetChosen = false;
      this.#uncut = null;
    }
    const draft = this.draft.value;
    const untouched = draft.kind === "ship" && draft.cards.length === 0 && !this.#targetChosen;
    const afresh = cause === "deal" || (cause === "ownMove" && untouched);
    this.draft.value = afresh ? emptyDraft(likelyTarget(sight, now)) : revised(draft, sight);
  }

  #explain(code: RuleCode, card: Card, sight: Sight): string {
    const { move, refusals } = t();
    const draft = this.draft.value;
    const last = draft.cards.at(-1);
    if (code === "illegal-lead") return move.aboveLimit(cardText(card), rankText(limitFor(draft, sight) ?? 0));
    if (code === "no-match" && last) return move.mismatch(cardText(card), cardText(last));
    return code === "not-in-hand" ? move.oneAtATime : refusals[code];
  }
}
