import type { ComponentChildren } from "preact";
import type { Trouble } from "../../session/remote-link.ts";
import type { Stay } from "../../session/stay.ts";
import type { Visit } from "../../session/visit.ts";
import type { SeatController } from "../../table/model/controller.ts";

/** What every part of the live table's screen is given. */
export interface TableContext {
  visit: Visit;
  stay: Stay;
  controller: SeatController;
  /** Why the table cannot be reached, while it cannot. */
  trouble: Trouble | null;
  /** Another tab holds this seat too, so that this one may join as another player without giving it up. */
  secondTab: boolean;
  /** Frees the seat, and then goes back to wherever the player came from. */
  leave: () => void;
  /** Null where a name cannot be changed. */
  rename: ((name: string) => void) | null;
  /** Goes back to the room's page, for someone who came from there to watch. */
  back: (() => void) | undefined;
  /** For the top bar, in place of the number of wins needed. */
  note: ComponentChildren;
  /** More for the menu. */
  menu: ComponentChildren;
  /** Opens the short lesson. Null unless the player is new, and can take it without spoiling a match for others. */
  learn: (() => void) | null;
}
