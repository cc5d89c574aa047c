import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Action, type Card, holds, type Sight, seatAt } from "../../../worker/game/engine/index.ts";
import { cardText, rankText, t } from "../../i18n/index.ts";
import {
  type Draft,
  draftOf,
  dragged,
  emptyDraft,
  fits,
  isSmuggle,
  isStuck,
  isWhole,
  type Kind,
  likelyTarget,
  limitFor,
  revised,
  tapped,
  whyNotNext,
} from "./draft.ts";
import type { MoveSender } from "./move-sender.ts";
import { limitText } from "./narration.ts";
import type { Notice } from "./store.ts";
import type { WindowAnswer } from "./window-answer.ts";

/** A tap this soon after the table spoilt the draft was meant for the draft as it had been. */
const REACTION_MS = 500;

/** Holds the move that the player is building, and keeps it valid as they edit it and as the table changes. */
export class MoveBuilder {
  readonly draft = signal<Draft>(emptyDraft(0));

  /** The port to mark as the target, if the draft has one. */
  readonly target = computed(() =>
    this.#sight.value && this.draft.value.kind !== "hire" ? this.draft.value.target : null,
  );

  readonly #sight: ReadonlySignal<Sight | null>;
  readonly #notice: Notice;
  readonly #now: () => number;
  /** The player has chosen a target: since their last move, or before it. */
  #chosen: "lately" | "earlier" | null = null;
  /** The draft as the player made it, before a change of target cut it short, so that changing back restores it. */
  readonly #uncut = signal<Draft | null>(null);
  #spoiltAt = -Infinity;
  /** Whether the draft, as it was last shown, ended with a smuggled card. */
  #wasSmuggle = false;

  constructor(sight: ReadonlySignal<Sight | null>, notice: Notice, now: () => number) {
    this.#now = now;
    this.#sight = sight;
    this.#notice = notice;
  }

  /** Whether a port is lit: the player's cards could go there. */
  isOpen(target: number): boolean {
    const sight = this.#sight.value;
    // Cards that have come out of the tray count only while the notice that names them is up.
    const draft = (this.#notice.text.value && this.#uncut.value) || this.draft.value;
    return sight !== null && draft.kind !== "hire" && fits(draft, sight, target);
  }

  wasJustSpoilt(): boolean {
    return this.#now() - this.#spoiltAt < REACTION_MS;
  }

  tapCard(card: Card): void {
    const sight = this.#sight.value;
    if (!sight || this.wasJustSpoilt()) return;
    const result = tapped(this.draft.value, sight, card);
    if (typeof result === "string") this.#notice.showWhile(() => this.#whyNot(card));
    else this.replace(result);
  }

  /** Aims the draft, or the one given, at a port. Tells whether all of it could go there. */
  aim(target: number, draft = this.#uncut.value ?? this.draft.value): boolean {
    const sight = this.#sight.value;
    if (!sight) return false;
    const wanted = { ...draft, target };
    this.#chosen = "lately";
    batch(() => {
      this.replace(wanted);
      this.#uncut.value = wanted;
      this.#sayWhatWasCut(wanted, sight);
    });
    return isWhole(wanted, sight);
  }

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

  replace(draft: Draft, keepNotice = false): void {
    const sight = this.#sight.value;
    this.#spoiltAt = -Infinity;
    batch(() => {
      this.#uncut.value = null;
      if (!sight) return;
      this.#show(revised(draft, sight), sight);
      if (!keepNotice) this.#notice.show(null);
    });
  }

  /** Hands back as much of a refused or cancelled move as still works, unless another has been started. */
  restore(move: Action): void {
    const { cards, target } = this.draft.value;
    const sight = this.#sight.value;
    const draft = draftOf(move, target);
    const isRival = sight && draft.target !== sight.seat && draft.target < sight.seats.length;
    if (!isRival || cards.length > 0) return;
    this.#uncut.value = null;
    this.#show(revised(draft, sight), sight);
  }

  /** Brings the draft up to date with a new state. While a move is armed, the target stays where that is going. */
  follow(cause: "deal" | "ownMove" | "other", isArmed: boolean): void {
    const [sight, now] = [this.#sight.value, this.#now()];
    if (!sight) return;
    if (cause !== "other") this.#uncut.value = null;
    if (cause === "deal") this.#chosen = null;
    else if (cause === "ownMove" && this.#chosen) this.#chosen = "earlier";

    const draft = cause === "deal" ? emptyDraft(likelyTarget(sight, now)) : this.draft.value;
    if (draft.kind === "ship" && draft.cards.length === 0) {
      const moveOn = isStuck(draft, sight) ? this.#chosen !== "lately" : cause === "ownMove" && !this.#chosen;
      const target = moveOn && !isArmed ? likelyTarget(sight, now) : draft.target;
      this.#show(target === draft.target ? draft : emptyDraft(target), sight);
    } else if (!isWhole(draft, sight) || revised(draft, sight).kind !== draft.kind) {
      this.#uncut.value = null;
      this.#show(revised(draft, sight), sight);
      this.#spoiltAt = now;
      this.#sayWhatWasCut(draft, sight);
    } else {
      if (isSmuggle(draft, sight) && !this.#wasSmuggle) {
        this.#spoiltAt = now;
        this.#notice.show(t().move.nowSmuggled(cardText(draft.cards.at(-1) as Card)));
      }
      this.#show(draft, sight);
    }
  }

  #show(draft: Draft, sight: Sight): void {
    this.draft.value = draft;
    this.#wasSmuggle = isSmuggle(draft, sight);
  }

  #sayWhatWasCut(wanted: Draft, sight: Sight): void {
    const { move, refusals } = t();
    const kept = this.draft.value;
    const lost = wanted.cards.slice(kept.cards.length);
    if (wanted.kind !== kept.kind) this.#notice.show(refusals["no-worker"]);
    else if (lost.length === 0) return;
    else if (wanted.kind === "hire" || !holds(sight.hand, wanted.cards))
      this.#notice.show(move.dropped(lost.map(cardText).join(" ")));
    else this.#notice.show(move.cut(limitText(seatAt(sight, kept.target).tolerance.top), lost.map(cardText).join(" ")));
  }

  #whyNot(card: Card): string | null {
    const { move, refusals } = t();
    const [draft, sight] = [this.draft.value, this.#sight.value];
    const code = sight && whyNotNext(draft, sight, card);
    if (!sight || !code) return null;
    const last = draft.cards.at(-1);
    if (code === "illegal-lead") return move.aboveLimit(cardText(card), rankText(limitFor(draft, sight) ?? 0));
    if (code === "no-match" && last) return move.mismatch(cardText(card), cardText(last));
    return code === "not-in-hand" ? move.oneAtATime : refusals[code];
  }
}

interface DragParts {
  builder: MoveBuilder;
  sender: MoveSender;
  answer: WindowAnswer;
  send: () => void;
}

/** Dragging cards onto a port. It edits the same draft as taps do, so the tray shows what a drop would send. */
export class Drag {
  readonly #parts: DragParts;
  #moving: { draft: Draft; before: Draft; fits: boolean } | null = null;

  constructor(parts: DragParts) {
    this.#parts = parts;
  }

  /** Picks up a card, or with null the chain. Gives the cards that come with it, or null if none can. */
  start(card: Card | null): Card[] | null {
    const { builder, sender, answer } = this.#parts;
    const sight = sender.sight.value;
    const before = builder.draft.value;
    if (!sight || answer.window.value || before.kind === "hire" || (card && !sight.hand.includes(card))) return null;
    const draft = card ? dragged(before, sight, card) : before;
    // A tap on it is refused, with the reason.
    if (card && !draft) builder.tapCard(card);
    if (!draft?.cards.length) return null;
    this.#moving = { draft, before, fits: false };
    this.over(null);
    return draft.cards;
  }

  /** The finger is over this opponent's port, or over none. */
  over(target: number | null): void {
    const moving = this.#moving;
    if (!moving) return;
    const fits = this.#parts.builder.aim(target ?? moving.before.target, moving.draft);
    moving.fits = fits && target !== null;
  }

  /** Sends the cards if they are over a port that takes them all. Otherwise the draft is as it was, and the reason stays. */
  drop(target: number | null): void {
    const { builder, answer } = this.#parts;
    const moving = this.#moving;
    const isAsShown = moving?.fits && builder.draft.value.cards.join() === moving.draft.cards.join();
    this.#moving = null;
    if (target !== null && isAsShown && answer.window.value?.kind !== "pick") this.#parts.send();
    else if (moving) builder.replace(moving.before, target !== null);
  }
}
