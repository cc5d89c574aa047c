import { effect, type Signal, signal } from "@preact/signals";

type Area = "localStorage" | "sessionStorage";

const PREFIX = "ciq.";

// In a cross-site frame even naming `localStorage` can throw. Then nothing is remembered, and the game plays on.

export function recall(name: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets. Tells whether it worked. */
export function remember(name: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    if (value === null) window[area].removeItem(PREFIX + name);
    else window[area].setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls `listener` when another tab changes an entry. */
export function onStored(name: string, listener: () => void): void {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** A signal that is saved when it changes, and follows other tabs. A stored value that does not fit is ignored. */
export function stored<T>(name: string, fallback: T, fits: (value: unknown) => boolean): Signal<T> {
  const read = (): T => {
    const value = recall(name);
    return fits(value) ? (value as T) : fallback;
  };
  let saved = read();
  const current = signal(saved);
  effect(() => {
    if (current.value !== saved) remember(name, current.value);
    saved = current.value;
  });
  onStored(name, () => {
    current.value = saved = read();
  });
  return current;
}
