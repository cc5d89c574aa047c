import type { ComponentChildren } from "preact";
import type { SeatController } from "../table/model/controller.ts";
import type { Session } from "./session.ts";

/** What every part of the live table's screen is given. */
export interface TableContext {
  session: Session;
  controller: SeatController;
  /** Another tab holds this seat too, so that this one may join as another player without giving it up. */
  secondTab: boolean;
  /** Frees the seat, and then goes back to wherever the player came from. */
  leave: () => void;
  /** Goes back without freeing the seat. */
  exit: () => void;
  /** Frees the seat, and then goes to that table. */
  moveTo: (table: string) => void;
  /** Null where a name cannot be changed. */
  rename: ((name: string) => void) | null;
  /** Goes back to the room's page, for someone who came from there to watch. */
  back: (() => void) | undefined;
  /** For the top bar, in place of the number of wins needed. */
  note: ComponentChildren;
  /** Asks for a seat, for someone who came to watch. */
  sitDown: () => void;
  /** Opens the short lesson. Null unless the player is new, and can take it without spoiling a match for others. */
  learn: (() => void) | null;
}
