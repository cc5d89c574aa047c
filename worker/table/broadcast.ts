import { CLOSE } from "../protocol/limits.ts";
import type { You } from "../protocol/messages.ts";
import type { Connection } from "./connection.ts";
import type { Connections } from "./connections.ts";
import type { Change } from "./core/change.ts";
import type { Step } from "./core/step.ts";
import type { Table } from "./core/table.ts";
import { sharedView, youOf } from "./core/views.ts";

/** The connection that a frame came from, which is owed exactly one answer. */
export interface Sender {
  connection: Connection;
  /** The id of its move, if it sent one. */
  id: string | null;
}

type Render = (connection: Connection, ack?: string | null) => string;

/** Serialises what everyone shares once, and gives all watchers the same frame. */
function renderer(table: Table, events: Change["events"], now: number): Render {
  const shared = JSON.stringify(sharedView(table, events, now)).slice(1);
  const frames = new Map<You, string>();
  return (connection, ack) => {
    const you = youOf(table, connection.player);
    if (ack) return `{"type":"state","ack":${JSON.stringify(ack)},"you":${JSON.stringify(you)},${shared}`;
    const frame = frames.get(you) ?? `{"type":"state","you":${JSON.stringify(you)},${shared}`;
    frames.set(you, frame);
    return frame;
  };
}

/** Tells every connection of a step that has been stored. */
export function broadcast(connections: Connections, step: Step, sender: Sender | null, now: number): void {
  for (const change of step.changes) sendChange(connections, change, change === step.reply ? sender : null, now);
  if (!sender || step.reply) return;
  if (step.refusal) sender.connection.refuse(sender.id, step.refusal);
  else sender.connection.send(renderer(step.table, [], now)(sender.connection, sender.id));
}

function sendChange(connections: Connections, change: Change, sender: Sender | null, now: number): void {
  const { table, events } = change;
  const owedState = sendDirectMessages(connections, change);
  if (events.length === 0 && owedState.length === 0 && !sender) return;

  const render = renderer(table, events, now);
  for (const connection of connections.all) {
    const { name } = connection.state;
    if (connection === sender?.connection) {
      // The answer to a hello is the first state that its socket sees, so it has no events.
      connection.send((name === "greeted" ? renderer(table, [], now) : render)(connection, sender.id));
    } else if (name === "opened" || name === "greeted") {
      continue;
    } else if (events.length > 0 || owedState.includes(connection)) {
      connection.send(render(connection));
    }
    connection.follow(table);
  }
}

/** Returns the connections that are owed a state even if nobody else is. */
function sendDirectMessages(connections: Connections, { messages }: Change): Connection[] {
  const owedState: Connection[] = [];
  for (const message of messages) {
    for (const connection of connections.of(message.player)) {
      if (message.kind === "refused") connection.refuse(message.id, message);
      else if (message.kind === "removed") connections.close(connection, CLOSE.removed, "Removed by the host");
      else owedState.push(connection);
    }
  }
  return owedState;
}
