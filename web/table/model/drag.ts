import type { Card } from "../../../worker/game/engine/index.ts";
import { type Draft, dragged } from "./draft.ts";
import type { MoveBuilder } from "./move-builder.ts";
import type { MoveSender } from "./move-sender.ts";
import type { WindowAnswer } from "./window-answer.ts";

interface Parts {
  builder: MoveBuilder;
  sender: MoveSender;
  answer: WindowAnswer;
  send: () => void;
}

/** Dragging cards onto a port. It edits the same draft as taps do, so the tray shows what a drop would send. */
export class Drag {
  readonly #parts: Parts;
  #moving: { draft: Draft; before: Draft; fits: boolean } | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Picks up a card, or with null the chain. Gives the cards that come with it, or null if none can. */
  start(card: Card | null): Card[] | null {
    const { builder, sender, answer } = this.#parts;
    const sight = sender.sight.value;
    const before = builder.draft.value;
    if (!sight || answer.window.value || before.kind === "hire" || (card && !sight.hand.includes(card))) return null;
    const draft = card ? dragged(before, sight, card) : before;
    if (draft.cards.length === 0) return null;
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
