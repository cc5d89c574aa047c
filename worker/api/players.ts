/** Reaching the caller's own Player object. No route reaches one by its public id, since a profile names private tables. */

import * as v from "valibot";
import type { Player } from "../player/player.ts";
import { MOST_KEY_LENGTH, playerIdOf } from "../protocol/ids.ts";
import { KeySchema } from "../protocol/requests.ts";
import { bearerOf, type Context, unauthorised } from "./context.ts";
import { passOf } from "./members.ts";
import { withRetries } from "./retries.ts";

export async function askPlayer<T>(
  c: Context,
  call: (player: DurableObjectStub<Player>, id: string) => Promise<T>,
): Promise<T> {
  c.header("Cache-Control", "no-store");
  const id = await callerOf(c);
  return withRetries("profile", () => call(c.env.PLAYERS.getByName(id), id));
}

/** A token is longer than any key. */
async function callerOf(c: Context): Promise<string> {
  const given = bearerOf(c);
  if (given && given.length > MOST_KEY_LENGTH && given.includes(".")) {
    const { member } = await passOf(c, given);
    if (member) return member.player;
    throw unauthorised(c, "bad-token", 'The token is missing the claim "sub", so it is nobody’s.');
  }
  const key = v.safeParse(KeySchema, given);
  if (key.success) return playerIdOf(key.output);
  const message = given
    ? `The key ${key.issues[0].message}.`
    : "Send the player’s key, as “Authorization: Bearer KEY”.";
  throw unauthorised(c, given ? "bad-key" : "no-key", message);
}
