import type { JSX } from "preact";
import type { Card } from "../../worker/game/engine/index.ts";
import { t } from "../i18n/index.ts";
import { CardFace } from "../ui/card.tsx";
import "./crib.css";

export function Powers(): JSX.Element {
  return (
    <dl class="powers">
      {Object.entries(t().powers).map(([card, power]) => (
        <div>
          <dt>
            <CardFace card={card as Card} withPower />
          </dt>
          <dd>{power}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The whole game on one screen. */
export function Crib(): JSX.Element {
  return (
    <div class="crib">
      <ul>
        {t().crib.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      <Powers />
    </div>
  );
}
