/** The states of a visit. docs/architecture.md draws them. */
import type { TableLink } from "../table/model/link.ts";
import type { Trouble } from "./remote-link.ts";
import type { Stay } from "./stay.ts";

/** A table, and whether the visitor has come only to watch it. */
export interface Target {
  table: string;
  watch: boolean;
}

/** A visitor who has a table to be at. */
export type AtTable = { target: Target } & (
  | { is: "joining"; link: TableLink; trouble: Trouble | null }
  /** Someone in line counts as seated. */
  | { is: "seated" | "watching"; link: TableLink; stay: Stay }
  | { is: "reconnecting"; link: TableLink; stay: Stay; trouble: Trouble }
  /** They are taking a lesson, and will come back. */
  | { is: "steppedOut" }
  /** The link is closed for good. Only a new one can help. */
  | { is: "ended"; why: Trouble }
);

/** A visitor to a room who has none. */
type InRoom = { is: "browsing" | "asking" } | { is: "ended"; why: "removed" | "noTable" };

export type Stage = AtTable | InRoom;
