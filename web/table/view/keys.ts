import { useEffect } from "preact/hooks";
import { isEcho } from "../../ui/controls/gestures.ts";
import type { SeatController } from "../model/controller.ts";

/** The keys that may be held down, and those that may be pressed in a quick run. Neither kind sends a move. */
const HELD_KEYS = /^Arrow/;
const RUN_KEYS = /^(Arrow.*|\d|T|U|Backspace)$/;

/**
 * Calls `onKey` with a key's name, and keeps the browser from it if that gives true. Letters and digits are named by
 * what they type, or on a layout with no Latin letters by where they are.
 */
export function useKeys(onKey: (key: string) => boolean): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
      if ((event.target as Element).closest("input, textarea")) return;
      const typed = event.key === "؟" ? "?" : event.key;
      const placed = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
      const key = /^[a-z?]$/i.test(typed) ? typed : (placed ?? typed);
      const name = key.length === 1 ? key.toUpperCase() : key;
      if (isEcho(event) && !(event.repeat ? HELD_KEYS : RUN_KEYS).test(name)) return;
      if (onKey(name)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

export function pressKey(controller: SeatController, key: string): boolean {
  const card = /^\d$/.test(key) ? controller.order.value[(Number(key) + 9) % 10] : undefined;
  const action = card ? () => controller.tapCard(card) : actionsOf(controller)[key];
  action?.();
  return action !== undefined;
}

function actionsOf(controller: SeatController): Record<string, () => void> {
  const forward = document.dir === "rtl" ? -1 : 1;
  return {
    S: () => controller.send(),
    X: () => controller.builder.toggle("sabotage"),
    H: () => controller.builder.toggle("hire"),
    D: () => controller.drawOrPass(),
    T: () => aimAtNext(controller),
    U: () => controller.builder.undo(),
    Backspace: () => controller.builder.undo(),
    G: () => controller.suggestions.suggest(),
    F: () => controller.answer.fire(),
    A: () => controller.answer.accept(),
    Escape: () =>
      controller.builder.draft.value.cards.length === 0 && controller.sender.committed.value
        ? controller.disarm()
        : controller.builder.clear(),
    ArrowRight: () => focusCard(forward),
    ArrowLeft: () => focusCard(-forward),
  };
}

function aimAtNext(controller: SeatController): void {
  const { seats, you } = controller.store.state.value;
  const next = (controller.builder.draft.value.target + 1) % seats.length;
  controller.builder.aim(next === you.seat ? (next + 1) % seats.length : next);
}

function focusCard(step: number): void {
  const cards = [...document.querySelectorAll<HTMLElement>(".hand button")];
  const index = cards.indexOf(document.activeElement as HTMLElement);
  cards.at(index < 0 ? Math.min(0, step) : (index + step) % cards.length)?.focus();
}
