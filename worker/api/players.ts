/** Reaching the caller's own Player object. No route reaches one by its public id, since a profile names private tables. */

import * as v from "valibot";
import type { Player } from "../player/player.ts";
import { playerIdOf } from "../protocol/ids.ts";
import { KeySchema } from "../protocol/requests.ts";
import { bearerOf, type Context, unauthorised } from "./context.ts";
import { withRetries } from "./retries.ts";

export async function askPlayer<T>(
  c: Context,
  call: (player: DurableObjectStub<Player>, id: string) => Promise<T>,
): Promise<T> {
  c.header("Cache-Control", "no-store");
  const id = await playerIdOf(keyOf(c));
  return withRetries("profile", () => call(c.env.PLAYERS.getByName(id), id));
}

function keyOf(c: Context): string {
  const given = bearerOf(c);
  const key = v.safeParse(KeySchema, given);
  if (key.success) return key.output;
  const message = given
    ? `The key ${key.issues[0].message}.`
    : "Send the player’s key, as “Authorization: Bearer KEY”.";
  throw unauthorised(c, given ? "bad-key" : "no-key", message);
}
