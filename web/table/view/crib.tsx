import type { JSX } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import { t } from "../../i18n/index.ts";
import { CardFace } from "../../ui/art/card.tsx";
import "./crib.css";

export function Powers(): JSX.Element {
  return (
    <dl class="powers">
      {Object.entries(t("help").powers).map(([card, power]) => (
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
        {t("help").crib.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      <Powers />
    </div>
  );
}

export function KeyList(): JSX.Element {
  const { move, window, result, table } = t();
  const { keys } = t("help");
  const rows = [
    ["1 … 0", keys.cards],
    ["← →", keys.arrows],
    ["S", keys.send],
    ["T", keys.target],
    ["X", move.sabotage],
    ["H", move.hire],
    ["D", `${move.draw} / ${move.pass}`],
    ["U", move.undo],
    ["G", move.suggest],
    ["F", keys.fire],
    ["A", window.accept],
    ["P", table.pause],
    ["R", result.rematch],
    ["Esc", keys.cancel],
    ["?", keys.help],
  ];
  return (
    <dl class="keys">
      {rows.map(([key, meaning]) => (
        <div>
          <dt>
            <kbd dir="ltr">{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
