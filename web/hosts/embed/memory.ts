/** What an embed remembers, though its frame may have no storage, or one that the browser empties. */

import { effect, signal } from "@preact/signals";
import { KEEP_MESSAGE, PLAYER_MESSAGE } from "../../element/attributes.ts";
import { type Host, host, type Store, type Trail } from "../../host.ts";
import { adopt, hasIdentity, identity, isIdentity } from "../../storage/identity.ts";
import { keptSeats, RECENT_MS } from "../../storage/kept-seats.ts";
import { days, hasTriedDaily } from "../../storage/progress.ts";
import { browserStorage } from "../browser.ts";
import { FIRST_STEP, type Step, trailOf } from "../trail.ts";
import type { Parent } from "./parent.ts";

/** What the element has kept, and put after the `#`: for this tab, and then for this browser. */
function handedBack(part: 0 | 1): Record<string, unknown> {
  try {
    return { ...JSON.parse(decodeURIComponent(location.hash.slice(1).split("&")[part] ?? "")) };
  } catch {
    return {};
  }
}

/** Where the frame has no storage, the element keeps the player and their place through a reload. */
export function embedStorage(parent: Parent): Host["storage"] {
  const own = browserStorage(parent.frame);
  if (own.device.write("probe", 1) && own.device.write("probe", null)) return own;
  const { player, seats, tab: kept } = handedBack(0);
  const device: Record<string, unknown> = { identity: player, seats };
  const tab: Record<string, unknown> = { ...(kept as object) };
  const storeIn = (entries: Record<string, unknown>): Store => ({
    read: (name) => entries[name] ?? null,
    write(name, value) {
      // The log has the player's hands in it.
      if (name.startsWith("log.")) return false;
      entries[name] = value;
      if (device.seats || Object.keys(tab).length > 0)
        parent.askToKeep(KEEP_MESSAGE, JSON.stringify({ player: device.identity, seats: device.seats, tab }));
      return true;
    },
    watch() {},
  });
  return { ...own, device: storeIn(device), tab: storeIn(tab) };
}

/**
 * Safari empties a frame's storage when it closes, so the element keeps the player in its page's. A page is given only a
 * key that was made for it: in some browsers a frame shares its storage with the game's own site.
 */
export function lendPlayer(parent: Parent): void {
  // Or a mere link could choose a new visitor's key.
  if (!parent.hasElement) return;
  const { storage, trail } = host();
  const claimOf = (): string => `${parent.origin} ${identity().key}`;
  const [isNew, kept] = [!hasIdentity(), handedBack(1)];
  const { daily, ...player } = kept;
  if (isNew && isIdentity(player)) adopt(player);
  if (player.key === identity().key && daily && !hasTriedDaily()) days.value = { ...daily };
  if (isNew || player.key === identity().key) storage.device.write("lent", claimOf());
  effect(() => {
    const isPlayer = keptSeats().length > 0 || trail.read("entered") !== undefined || hasTriedDaily();
    if (isPlayer && storage.device.read("lent") === claimOf())
      parent.askToKeep(PLAYER_MESSAGE, JSON.stringify({ ...identity(), daily: days.value }));
  });
}

const SAVE_MS = 60_000;

interface SavedTrail {
  embed: string;
  steps: Step[];
  at: number;
}

/** A frame shares its history with its page, so it leaves that alone. A reader who comes back much later starts afresh. */
export function embedTrail({ tab, frame }: Host["storage"], { pathname, search }: URL): Trail {
  const [name, embed] = [`trail.${frame}`, pathname + search];
  const saved = tab.read(name) as SavedTrail | null;
  const steps = signal(saved?.embed === embed && Date.now() - saved.at < RECENT_MS ? saved.steps : [FIRST_STEP]);
  const save = (next: Step[]): void => {
    tab.write(name, { embed, steps: next, at: Date.now() });
    steps.value = next;
  };
  setInterval(() => steps.peek().at(-1) !== FIRST_STEP && save(steps.peek()), SAVE_MS);
  return trailOf({
    current: () => steps.value.at(-1) ?? FIRST_STEP,
    inTurn: (act) => act(steps.peek().at(-1) ?? FIRST_STEP),
    push: (step) => save([...steps.peek(), step]),
    replace: (step) => save([...steps.peek().slice(0, -1), step]),
    back: (count) => save(steps.peek().slice(0, -count)),
  });
}
