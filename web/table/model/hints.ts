/** The searches behind the win cue and Suggest. Only a player who may have hints loads them. */

import { BY_RULE } from "../../../worker/game/bots/abilities.ts";
import { chooseAction, cuedWayOut } from "../../../worker/game/bots/choose.ts";
import type { Action, Sight } from "../../../worker/game/engine/index.ts";
import { secureRandom } from "../../../worker/game/protocol/ids.ts";

export { cuedWayOut };

/** A way out, or else the best move by rule of thumb. */
export function suggestedMove(sight: Sight, now: number): Action {
  return cuedWayOut(sight, now) ?? chooseAction(sight, BY_RULE, now, secureRandom);
}
