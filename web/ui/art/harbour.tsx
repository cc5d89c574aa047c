import type { JSX } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import { FLAGS, type Flag } from "../../../worker/game/protocol/vocabulary.ts";
import { Cards } from "./card.tsx";
import "./scene.css";

const PATTERNS: Record<Flag, string> = {
  disc: "M12 4.5a4.5 4.5 0 1 0 .01 0",
  cross: "M10 0h4v7h10v4H14v7h-4v-7H0V7h10z",
  diamond: "m12 2 9 7-9 7-9-7z",
  quarters: "M0 0h12v18h12V9H0z",
  saltire: "M0 0h3l21 16v2h-3L0 2zM24 0v2L3 18H0v-2L21 0z",
  bars: "M0 3.6h24v3.6H0zM0 10.8h24v3.6H0z",
  wedge: "m0 0 16 9-16 9z",
  pale: "M8 0h8v18H8z",
  star: "m12 1.5 2 5.2 5.5.3-4.3 3.5 1.5 5.5-4.7-3-4.7 3 1.5-5.5L4.5 7l5.5-.3z",
  waves: "M0 5q4-4 8 0t8 0 8 0v3q-4-4-8 0T8 8 0 8zM0 11q4-4 8 0t8 0 8 0v3q-4-4-8 0t-8 0-8 0z",
  chevron: "M0 13 12 3l12 10v5L12 8 0 18z",
  anchor: "M11 2h2v3h3v2h-3v7q4 0 4-4h2q0 6.5-7 6.5T5 10h2q0 4 4 4V7H8V5h3z",
};

/** A port's flag, in its seat's colour. Until its player chooses one it has the seat's own, so that ports differ in more than colour. */
export function Emblem({ seat, flag = FLAGS[seat] ?? "disc" }: { seat: number; flag?: Flag | undefined }): JSX.Element {
  return (
    <svg class="emblem" data-colour={seat} viewBox="0 0 24 18" aria-hidden="true">
      <path d={PATTERNS[flag]} />
    </svg>
  );
}

const BAYS = 6;
const CONTAINERS = 22;

/** A container ship. `load` runs from 0 to 1. */
export function Freighter({ load }: { load: number }): JSX.Element {
  return (
    <svg class="freighter" viewBox="0 0 100 46" aria-hidden="true">
      {Array.from({ length: Math.ceil(Math.min(1, load) * CONTAINERS) }, (_, index) => (
        <rect
          data-colour={(index * 3) % 7}
          x={21 + (index % BAYS) * 11.4}
          y={22 - Math.floor(index / BAYS) * 6.6}
          width="10.6"
          height="6"
          rx="0.8"
        />
      ))}
      <path class="freighter-bridge" d="M5 28V11h3V5h4v6h6v17z" />
      <path class="freighter-hull" d="M0 28h90l3-3h7L92 46H5zM7 14h9v3H7z" />
    </svg>
  );
}

const SLUNG: Card[] = ["6H", "2H", "2D", "TD"];

/** A crane lowers a chain of cards onto a freighter. */
export function HarbourScene(): JSX.Element {
  return (
    <div class="scene" data-container dir="ltr" aria-hidden="true">
      <svg class="quay" viewBox="0 0 360 150" aria-hidden="true">
        <circle class="sun" cx="312" cy="52" r="24" />
        <path
          class="crane"
          d="M48 118V16m22 102V16M48 98l22-20-22-20 22-20-22-22M18 16h214M30 16 59 3l100 13M20 16v12h14V16"
        />
        <path class="cable" d="M212 16v14m-38 14 38-14 38 14" />
        <rect data-colour="1" x="80" y="104" width="26" height="14" rx="1.5" />
        <rect data-colour="0" x="84" y="89" width="26" height="14" rx="1.5" />
        <rect data-colour="2" x="10" y="104" width="26" height="14" rx="1.5" />
        <path class="pier" d="M0 118h122v9h-10v23h-7v-23H62v23h-7v-23H14v23H7v-23H0z" />
      </svg>
      <Cards cards={SLUNG} />
      <Freighter load={0.35} />
    </div>
  );
}
