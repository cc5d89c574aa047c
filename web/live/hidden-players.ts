import { signal } from "@preact/signals";
import { recall, remember } from "../app/storage.ts";
import type { State } from "../client/index.ts";
import { t } from "../i18n/index.ts";

/** The people at one table whose names and emotes the player would rather not see. It lasts as long as the tab. */
export class HiddenPlayers {
  readonly #entry: string;
  readonly #names = signal<unknown[]>([]);

  constructor(table: string) {
    this.#entry = `hidden.${table}`;
    const saved = recall(this.#entry, "sessionStorage");
    if (Array.isArray(saved)) this.#names.value = saved;
  }

  has(name: string | undefined): boolean {
    return this.#names.value.includes(name);
  }

  toggle(name: string): void {
    const names = this.#names.value;
    this.#names.value = this.has(name) ? names.filter((other) => other !== name) : [...names, name];
    remember(this.#entry, this.#names.value, "sessionStorage");
  }

  /** Whoever was hidden stays so under a new name. */
  follow(before: State, { events, seats }: State): void {
    if (!events.some(({ type }) => type === "renamed")) return;
    for (const [seat, { name }] of seats.entries()) {
      if (this.has(before.seats[seat]?.name) && !this.has(name)) this.toggle(name);
    }
  }

  /** The state with the hidden names replaced. */
  mask(state: State): State {
    if (this.#names.value.length === 0) return state;
    const masked = <Named extends object>(named: Named): Named =>
      "name" in named && this.has(String(named.name)) ? { ...named, name: t().room.hiddenName } : named;
    return { ...state, seats: state.seats.map(masked), events: state.events.map(masked) };
  }
}
