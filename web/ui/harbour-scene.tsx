import type { JSX } from "preact";
import type { Card } from "../../worker/game/engine/index.ts";
import { Cards } from "./card.tsx";
import { Freighter } from "./freighter.tsx";
import "./scene.css";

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
