import type { JSX } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import { Cards } from "../../ui/art/card.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import type { Play } from "../model/plays.ts";
import "./chain.css";

interface Props {
  sabotage: Card[];
  ship: Card[];
  smuggled?: Play["smuggled"];
}

/** The cards of a move, alike in the tray, on the water and in a result. A sabotage, a bribe and a smuggled card each have their mark. */
export function Chain({ sabotage, ship, smuggled }: Props): JSX.Element {
  return (
    <span class="laid" data-smuggled={smuggled}>
      {sabotage.length > 0 && (
        <span class="saboteurs">
          <Cards cards={sabotage} />
          <Icon name="sabotage" />
        </span>
      )}
      {ship.length > 0 && <Cards cards={ship} />}
    </span>
  );
}
