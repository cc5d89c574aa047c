import type { JSX } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import { Cards } from "./card.tsx";
import "./scene.css";

/** Each seat flies a signal flag, so that ports differ in more than colour. */
const PATTERNS = [
  "M12 4.5a4.5 4.5 0 1 0 .01 0",
  "M10 0h4v7h10v4H14v7h-4v-7H0V7h10z",
  "m12 2 9 7-9 7-9-7z",
  "M0 0h12v18h12V9H0z",
  "M0 0h3l21 16v2h-3L0 2zM24 0v2L3 18H0v-2L21 0z",
  "M0 3.6h24v3.6H0zM0 10.8h24v3.6H0z",
  "m0 0 16 9-16 9z",
  "M8 0h8v18H8z",
];

export function Emblem({ seat }: { seat: number }): JSX.Element {
  return (
    <svg class="emblem" data-colour={seat} viewBox="0 0 24 18" aria-hidden="true">
      <path d={PATTERNS[seat]} />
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
