/** Sound and vibration. There is none before the player has touched the page, so their code comes only then. */

import { settings } from "../../storage/settings.ts";
import type { TableStore } from "../model/store.ts";

let audio: AudioContext | undefined;

/** Browsers let sound start only from a gesture. It waits for the tap's own frame, since making a context is slow. */
function unlock(): void {
  if (!settings.sound.value) return;
  if (audio) void audio.resume();
  else setTimeout(() => (audio ??= new AudioContext()), 100);
}

/** Call it once, as the page starts. */
export function allowSound(): void {
  addEventListener("click", unlock);
  addEventListener("keydown", unlock);
}

/** Plays what happens at a table from now on. Gives the function that stops it. */
export function playSounds(store: TableStore): () => void {
  const past = store.effects.peek();
  let isStopped = false;
  const isWanted = (): boolean => !isStopped && settings.sound.value;
  const unsubscribe = store.effects.subscribe((effects) => {
    if (!effects || effects === past || !audio || !isWanted()) return;
    const [state, context] = [store.shown.peek(), audio];
    const isStillOn = (): boolean => isWanted() && (!effects[0] || store.corrected(effects[0]) !== null);
    // A game without sound is still a game, so a failure to fetch it goes unsaid.
    import("./speaker.ts").then(
      ({ announce }) => announce(context, state, effects, isStillOn),
      () => {},
    );
  });
  return () => {
    isStopped = true;
    unsubscribe();
  };
}
