import { DurableObject } from "cloudflare:workers";
import type { LobbyApi, Overview, Report } from "../protocol/documents.ts";
import type { Options } from "../protocol/options.ts";
import { bestTable, type Listing, relisted, shown, type Wish, withPlaceKept } from "./listing.ts";

/** Lists the public tables and finds places at them. It holds nothing that a table does not tell it again. */
export class Lobby extends DurableObject<unknown> implements LobbyApi {
  readonly #sql = this.ctx.storage.sql;
  readonly #listings = new Map<string, Listing>();

  constructor(ctx: DurableObjectState, env: unknown) {
    super(ctx, env);
    // Without a rowid the key needs no index, whose entries would be billed as rows.
    this.#sql.exec("CREATE TABLE IF NOT EXISTS listings (id TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID");
    for (const { id, json } of this.#sql.exec<{ id: string; json: string }>("SELECT id, json FROM listings")) {
      this.#listings.set(id, JSON.parse(json));
    }
  }

  report(report: Report, expires: number): void {
    this.#save(relisted(this.#listings.get(report.overview.id), report, expires, Date.now()));
  }

  list(): Overview[] {
    return shown(this.#living(Date.now()));
  }

  /** Keeps a place at a table with room, and gives its id: `newId` if there is none, for the caller to create. */
  place(options: Options, wish: Wish, newId: string): string {
    const now = Date.now();
    const listing = bestTable(this.#living(now), wish, now) ?? {
      overview: { id: newId, phase: "waiting", options, seats: [] },
      people: 0,
      arrivals: 0,
      listed: true,
      expires: now,
      kept: [],
      continent: wish.continent,
      rating: wish.rating,
    };
    this.#save(withPlaceKept(listing, now));
    return listing.overview.id;
  }

  #living(now: number): Iterable<Listing> {
    for (const [id, { expires }] of this.#listings) {
      if (expires > now) continue;
      this.#sql.exec("DELETE FROM listings WHERE id = ?", id);
      this.#listings.delete(id);
    }
    return this.#listings.values();
  }

  #save(listing: Listing): void {
    const { id } = listing.overview;
    this.#sql.exec(
      "INSERT INTO listings VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
      id,
      JSON.stringify(listing),
    );
    this.#listings.set(id, listing);
  }
}
