import { DurableObject } from "cloudflare:workers";
import type { Profile } from "../game/protocol/documents.ts";
import type { Progress } from "../game/protocol/progress.ts";
import { WAITS } from "../game/protocol/waits.ts";
import type { PlayerApi, PlayerReport, Receipt } from "../game/table/reports.ts";
import { StateRow } from "../platform/rows.ts";
import { documentOf, FORMAT, NEW_PROFILE, receiptOf, type StoredProfile, withProgress, withReport } from "./profile.ts";

/** A use that changes nothing else is noted this seldom, since noting it writes a row. */
const NOTE_USE_MS = 86_400_000;

/** One player's Durable Object, named by their public id. Reading it stores nothing. */
export class Player extends DurableObject<unknown> implements PlayerApi {
  readonly #row = new StateRow<StoredProfile>(this.ctx.storage);

  report(table: string, reports: PlayerReport[]): Receipt {
    return receiptOf(
      this.#use((profile) => reports.reduce((taken, report) => withReport(taken, table, report), profile)),
    );
  }

  profile(player: string): Profile {
    return documentOf(
      player,
      this.#use((profile) => profile),
    );
  }

  rename(player: string, name: string): Profile {
    return documentOf(
      player,
      this.#use((profile) =>
        profile.namedAt && profile.name === name ? profile : { ...profile, name, namedAt: Date.now() },
      ),
    );
  }

  addProgress(player: string, progress: Progress, erasedAt: number): Profile {
    return documentOf(
      player,
      this.#use((profile) => withProgress(profile, progress, erasedAt)),
    );
  }

  /** Only the time is kept, so that reports of earlier play can be told from those of later. */
  erase(): void {
    this.#use(() => ({ ...NEW_PROFILE, erasedAt: Date.now() }));
  }

  override alarm(): Promise<void> {
    const expires = (this.#load()?.usedAt ?? 0) + WAITS.profileMs + NOTE_USE_MS;
    return Date.now() >= expires ? this.ctx.storage.deleteAll() : this.ctx.storage.setAlarm(expires);
  }

  #load(): StoredProfile | null {
    const stored = this.#row.read();
    if (stored && stored.format !== FORMAT)
      throw new Error(`This version cannot open a profile of format ${stored.format}`);
    return stored;
  }

  #use(edit: (profile: StoredProfile) => StoredProfile): StoredProfile {
    const usedAt = Date.now();
    const stored = this.#load();
    const profile = edit(stored ?? NEW_PROFILE);
    if (stored) {
      if (profile !== stored || usedAt - stored.usedAt >= NOTE_USE_MS) this.#row.update({ ...profile, usedAt });
    } else if (profile !== NEW_PROFILE) {
      this.#row.create({ ...profile, usedAt });
      void this.ctx.storage.setAlarm(usedAt + WAITS.profileMs);
    }
    return profile;
  }
}
