/** Short synthesised sounds. Nothing is heard before the player has touched the page. */

import type { GameEvent, State } from "../../client/index.ts";
import { settings } from "../../storage/settings.ts";
import { hasWon } from "../model/narration.ts";

const NOTE_S = 0.09;

/** Notes in hertz, and a wave. */
const TUNES = {
  arrival: [[523, 784], "sine"],
  start: [[196, 196, 294], "triangle"],
  shipped: [[330, 440], "triangle"],
  received: [[165, 110], "triangle"],
  sabotage: [[220, 147], "sawtooth"],
  alarm: [[880, 660, 880, 660], "square"],
  stockOut: [[147, 147, 147], "triangle"],
  won: [[392, 494, 587, 784], "triangle"],
  lost: [[330, 262], "sine"],
} satisfies Record<string, [number[], OscillatorType]>;

type Tune = keyof typeof TUNES;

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

function tuneFor(event: GameEvent, state: State): Tune | null {
  const {
    you: { seat },
    seats,
    phase,
  } = state;
  switch (event.type) {
    case "joined":
      return phase === "waiting" || event.name !== seats[seat ?? -1]?.name ? "arrival" : null;
    case "countdown":
    case "deal":
      return "start";
    case "ship":
      return event.from === seat ? "shipped" : event.to === seat ? "received" : null;
    case "sabotage":
      return event.to === seat ? "sabotage" : null;
    case "window":
      return event.seat === seat ? "alarm" : null;
    case "stockOut":
      return "stockOut";
    case "end":
      return seat === null || hasWon(state) ? "won" : "lost";
    default:
      return null;
  }
}

/** Plays the last, and so the most important, thing that a state has to say. */
export function playSound(state: State): void {
  const tune = state.events.map((event) => tuneFor(event, state)).findLast(Boolean);
  if (!tune || !audio || !settings.sound.value) return;
  if (tune === "alarm") navigator.vibrate?.([120, 60, 120]);

  const [notes, type] = TUNES[tune];
  for (const [index, frequency] of notes.entries()) {
    const at = audio.currentTime + index * NOTE_S;
    const voice = new OscillatorNode(audio, { type, frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(type === "square" || type === "sawtooth" ? 0.05 : 0.16, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + NOTE_S * 2);
    voice.connect(volume).connect(audio.destination);
    voice.start(at);
    voice.stop(at + NOTE_S * 2);
  }
}
