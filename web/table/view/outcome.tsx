import type { ComponentChildren, JSX } from "preact";
import { Words } from "../../ui/controls/words.tsx";
import { explanation, headline } from "../model/narration.ts";
import type { TableStore } from "../model/store.ts";
import { Chain } from "./chain.tsx";

/** Who won, with the winning move and why it won. All but the first two wait while that move is played again. */
export function Outcome({ store, children }: { store: TableStore; children?: ComponentChildren }): JSX.Element {
  const state = store.state.value;
  const play = store.lastPlay.value;
  return (
    <div
      class="panel outcome"
      // A player who is tapping cards as the round ends needs longer to stop.
      data-guard={900}
      data-won={state.winners?.includes(state.you.seat ?? -1) || undefined}
      data-finale={store.finale.value !== null || undefined}
    >
      <h2>
        <Words text={headline(state)} />
      </h2>
      {play && state.winners?.includes(play.from) && <Chain sabotage={play.sabotage} ship={play.ship} />}
      <p>
        <Words text={explanation(state, play)} />
      </p>
      {children}
    </div>
  );
}
