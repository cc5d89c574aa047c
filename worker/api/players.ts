import * as v from "valibot";
import { readSites } from "../config/sites.ts";
import { wrongVariable } from "../config/variables.ts";
import { MOST_KEY_LENGTH, playerIdOf } from "../game/protocol/ids.ts";
import { KeySchema } from "../game/protocol/requests.ts";
import { ApiError } from "../game/protocol/vocabulary.ts";
import { EXPIRED, type Pass, readToken } from "../platform/member-token.ts";
import type { Player } from "../player/player.ts";
import { bearerOf, type Context, unauthorised, withRetries } from "./context.ts";

/** What a token says, unless it is wrong or has expired. */
export async function passOf(c: Context, token: string): Promise<Pass> {
  const sites = readSites(c.env.SITES);
  if (!sites.ok) throw new ApiError(503, "misconfigured", wrongVariable(sites.message));
  const pass = await readToken(token, sites.value, Date.now());
  if (pass.ok && Date.now() <= pass.value.validUntil) return pass.value;
  throw unauthorised(c, "bad-token", pass.ok ? EXPIRED : pass.message);
}

export async function askPlayer<T>(
  c: Context,
  call: (player: DurableObjectStub<Player>, id: string) => Promise<T>,
): Promise<T> {
  c.header("Cache-Control", "no-store");
  const id = await callerOf(c);
  return withRetries("profile", () => call(c.env.PLAYERS.getByName(id), id));
}

/** A token is longer than any key. */
export function tokenOf(c: Context): string | undefined {
  const given = bearerOf(c);
  return given && given.length > MOST_KEY_LENGTH && given.includes(".") ? given : undefined;
}

async function callerOf(c: Context): Promise<string> {
  const [given, token] = [bearerOf(c), tokenOf(c)];
  if (token) {
    const { member } = await passOf(c, token);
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
