import { signal } from "@preact/signals";
import { oneOf } from "../../worker/game/engine/index.ts";
import { secureRandom } from "../../worker/game/protocol/ids.ts";
import { cleanName } from "../../worker/game/protocol/names.ts";
import { newKey } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { frameNumber } from "./router.ts";
import { onStored, recall, remember } from "./storage.ts";

export interface Identity {
  key: string;
  name: string;
}

const NAME = "identity";

export function isIdentity(value: unknown): value is Identity {
  const { key, name } = (value ?? {}) as Partial<Identity>;
  return typeof key === "string" && key.length >= 16 && key.length <= 128 && typeof name === "string";
}

const current = signal<Identity | null>(null);
/** A tab that has joined as another player keeps that player to itself. Frames share their tab's storage. */
const OWN_NAME = frameNumber > 0 ? `${NAME}.${frameNumber}` : NAME;
let isOwn = isIdentity(recall(OWN_NAME, "sessionStorage"));

function saved(): unknown {
  return isOwn ? recall(OWN_NAME, "sessionStorage") : recall(NAME);
}

export function adopt(identity: Identity): Identity {
  const known = saved();
  // Another tab may have brought in another identity. This one plays on as it was, but must not write over that.
  const isReplaced = isIdentity(known) && current.peek()?.key === identity.key && known.key !== identity.key;
  if (isOwn) remember(OWN_NAME, identity, "sessionStorage");
  else if (!isReplaced) remember(NAME, identity);
  current.value = identity;
  return identity;
}

/** Makes this the whole browser's identity, even from a tab that has joined as another player. */
export function replaceIdentity(identity: Identity): void {
  isOwn = false;
  remember(OWN_NAME, null, "sessionStorage");
  current.value = null;
  adopt(identity);
}

onStored(NAME, () => {
  const known = saved();
  if (isIdentity(known) && known.key === current.value?.key) current.value = known;
});

function madeUp(taken?: string): Identity {
  return {
    key: newKey(),
    name: oneOf(
      secureRandom,
      t().names.filter((name) => name !== taken),
    ),
  };
}

/** Who this tab plays as. They are made up on first use, in the language of that moment. */
export function identity(): Identity {
  if (current.value) return current.value;
  const known = saved();
  return adopt(isIdentity(known) ? known : madeUp());
}

/** Keeps a name as a table would show it. */
export function rename(typed: string): void {
  const name = cleanName(typed);
  if (name) adopt({ ...identity(), name });
}

export function becomeAnother(): void {
  const { name } = identity();
  isOwn = true;
  adopt(madeUp(name));
}
