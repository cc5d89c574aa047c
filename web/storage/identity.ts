import { batch, signal } from "@preact/signals";
import { oneOf } from "../../worker/game/engine/index.ts";
import { secureRandom } from "../../worker/game/protocol/ids.ts";
import { BIRDS } from "../../worker/game/protocol/names.ts";
import { newKey } from "../client/index.ts";
import { host, perHost } from "../host.ts";
import { t } from "../i18n/index.ts";
import type { Entry } from "./entries.ts";
import { stored } from "./entries.ts";

export interface Identity {
  key: string;
  name: string;
  /** The server has yet to hear of this name. */
  isUnsent?: boolean;
}

const NAME = "identity";

export function isIdentity(value: unknown): value is Identity {
  const { key, name } = (value ?? {}) as Partial<Identity>;
  return typeof key === "string" && key.length >= 16 && key.length <= 128 && typeof name === "string";
}

/** How many visits this tab has open. While it has one, it stays the same player. */
let holds = 0;

const current = perHost(({ storage }) => {
  storage.device.watch(NAME, followSaved);
  return signal<Identity | null>(null);
});

function followSaved(): void {
  const known = saved();
  if (isIdentity(known) && (holds === 0 || known.key === current().peek()?.key)) current().value = known;
}

/** Keeps another tab from changing who this one plays as, until the function that it gives is called. */
export function holdIdentity(): () => void {
  holds++;
  return () => {
    holds--;
    followSaved();
  };
}

/** A tab that has joined as another player keeps that player to itself, under this name. */
function ownName(): string {
  const { frame } = host().storage;
  return frame > 0 ? `${NAME}.${frame}` : NAME;
}

export function hasOwn(): boolean {
  return isIdentity(host().storage.tab.read(ownName()));
}

function saved(): unknown {
  const { tab, device } = host().storage;
  return hasOwn() ? tab.read(ownName()) : device.read(NAME);
}

export function hasIdentity(): boolean {
  return isIdentity(saved());
}

export function adopt(identity: Identity, isOwn = hasOwn()): Identity {
  const { tab, device } = host().storage;
  const known = saved();
  // Another tab may have brought in another identity. This one plays on as it was, but must not write over that.
  const isReplaced = isIdentity(known) && current().peek()?.key === identity.key && known.key !== identity.key;
  if (isOwn) tab.write(ownName(), identity);
  else if (!isReplaced) device.write(NAME, identity);
  current().value = identity;
  return identity;
}

/** Enough of a key to tell it from the others that this browser has had. */
function tagOf({ key }: Identity): string {
  return key.slice(-6);
}

/** The tag of the browser's first key, once it has had another. That key's entries have no tag in their names. */
const firstOwner = stored<string | null>("owner", null, (value) => typeof value === "string");

function noteFirstOwner(): void {
  const known = host().storage.device.read(NAME);
  firstOwner.value ??= tagOf(isIdentity(known) ? known : identity());
}

function personalName(name: string): string {
  const tag = tagOf(identity());
  return (firstOwner.value ?? tag) === tag ? name : `${name}.${tag}`;
}

/** An entry that belongs to the player's key. Another key has its own, and finds it again if it comes back. */
export function personal<T>(name: string, fallback: T, fits: (value: unknown) => boolean): Entry<T> {
  const entries: Record<string, Entry<T>> = {};
  const own = (): Entry<T> => {
    const full = personalName(name);
    entries[full] ??= stored(full, fallback, fits);
    return entries[full];
  };
  return {
    get value() {
      return own().value;
    },
    set value(value) {
      own().value = value;
    },
  };
}

/** Makes this the whole browser's identity, even from a tab that has joined as another player. */
export function replaceIdentity(identity: Identity): void {
  host().storage.tab.write(ownName(), null);
  batch(() => {
    noteFirstOwner();
    current().value = null;
    adopt(identity);
  });
}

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
  const { value } = current();
  if (value) return value;
  const known = saved();
  return adopt(isIdentity(known) ? known : madeUp());
}

/** Whether the player still goes by a name that the page made up, in this language or in English. */
export function hasMadeUpName(): boolean {
  const { name, isNameGiven } = host().credential();
  return !isNameGiven && [...t().names, ...BIRDS].includes(name);
}

export function becomeAnother(): void {
  noteFirstOwner();
  adopt(madeUp(identity().name), true);
}

interface KnownRating {
  rating: number;
  provisional: boolean;
}

const last = stored<(KnownRating & { key: string }) | null>(
  "rating",
  null,
  (value) => typeof (value as KnownRating)?.rating === "number",
);

export function knownRating(): KnownRating | null {
  return last.value?.key === identity().key ? last.value : null;
}

/** With no `rating`, they have none. */
export function noteRating({ rating, provisional = false }: Partial<KnownRating>): void {
  const known = knownRating();
  if (rating === known?.rating && provisional === (known?.provisional ?? false)) return;
  last.value = rating === undefined ? null : { key: identity().key, rating, provisional };
}
