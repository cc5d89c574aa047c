import type { SeatController } from "../table/model/controller.ts";
import type { Session } from "./session.ts";

/** What every part of the live table's screen is given. */
export interface TableContext {
  session: Session;
  controller: SeatController;
  /** Frees the seat, and goes back to wherever the player came from. */
  leave: () => void;
  rename: (name: string) => void;
  /** Asks for a seat, for someone who came to watch. */
  sitDown: () => void;
}
