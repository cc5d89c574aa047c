import type { JSX } from "preact";
import { t } from "../i18n/index.ts";

export function KeyList(): JSX.Element {
  const { move, window, result, keys } = t();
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
