/** The player's profile. The server's is the truth, and what the browser keeps of it follows that. */

import { batch, signal } from "@preact/signals";
import { cleanName } from "../../worker/game/protocol/names.ts";
import type { Profile } from "../client/index.ts";
import { api, perHost } from "../host.ts";
import { forgetMatchesUntil, isErasureKnown } from "../storage/history.ts";
import type { Identity } from "../storage/identity.ts";
import { adopt, identity, noteRating } from "../storage/identity.ts";

const latest = perHost(() => signal<{ key: string; profile: Profile } | null>(null));
let requests = 0;

/** As the server last gave it. */
export function knownProfile(): Profile | null {
  const { value } = latest();
  return value?.key === identity().key ? value.profile : null;
}

/** Whether the server has anything under this key, as it never has under a mistyped one. */
export function isKnown({ name, erasedAt }: Profile): boolean {
  return name !== null || erasedAt !== undefined;
}

/** It also sends any name that the server has yet to hear of, unless an erasure has come since. */
export function refreshProfile(): Promise<void> {
  return follow(async ({ key, name, isUnsent }) => {
    const profile = await api().getProfile(key);
    return isUnsent && isErasureKnown(profile.erasedAt) ? api().nameProfile(key, name) : profile;
  });
}

async function follow(ask: (identity: Identity) => Promise<Profile>): Promise<void> {
  const { key, name, isUnsent } = identity();
  const request = ++requests;
  const profile = await ask(identity());
  if (request !== requests || key !== identity().key) return;
  batch(() => {
    const trueName = (profile.namedAt && profile.name) || name;
    if (name === identity().name && (isUnsent || trueName !== name)) adopt({ key, name: trueName });
    noteRating(profile.rounds > 0 ? profile : {});
    if (profile.erasedAt) forgetMatchesUntil(profile.erasedAt);
    latest().value = { key, profile };
  });
}

function setName(name: string): Promise<void> {
  adopt({ key: identity().key, name, isUnsent: true });
  return follow(({ key }) => api().nameProfile(key, name));
}

/** If the server cannot be told now, the next refresh tells it. */
export function rename(typed: string): void {
  const name = cleanName(typed);
  if (name) setName(name).catch(() => {});
}

/** Sees that the server knows the key, before it is carried to another browser. */
export async function makeKnown(): Promise<void> {
  if (!knownProfile()) await refreshProfile();
  const profile = knownProfile();
  if (!profile || !isKnown(profile)) await setName(identity().name);
}

export async function eraseProfile(): Promise<void> {
  await api().eraseProfile(identity().key);
  await refreshProfile();
}
