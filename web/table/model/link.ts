import type { Move } from "../../../worker/game/engine/index.ts";
import type { Command, ConnectionEvents, MoveResult, Result, RoundRecord, State } from "../../client/index.ts";

export interface LinkEvents extends Omit<ConnectionEvents, "state"> {
  /** With `earlier`, the link has jumped to this state, and those are the ones that lead up to it. */
  state: State & { earlier?: State[] };
}

/** The way to a table, wherever it runs: on the server, in this page, or only in a Record. web/session has all three. */
export interface TableLink {
  /** It is a match that only this browser knows of. */
  readonly isLocal?: boolean;
  /** Listens until the function that it returns is called. */
  on<Type extends keyof LinkEvents>(type: Type, listener: (event: LinkEvents[Type]) => void): () => void;
  move(move: Move, options?: { hint?: boolean }): Promise<MoveResult>;
  send(command: Command): void;
  /** The table's time. */
  now(): number;
  /** The usual time to the table and back, unless it is in this page. */
  readonly roundTrip?: number;
  record(round: number): Promise<RoundRecord>;
  result(match: number): Promise<Result>;
  /** Shows the table a member's new token. */
  renew?(token: string): void;
  close(): void;
}
