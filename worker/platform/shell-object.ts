import { DurableObject } from "cloudflare:workers";
import type { Shell } from "./shell.ts";

/** A Durable Object that gives the runtime's events to its shell. Any of them may be the first after a wake-up. */
export abstract class ShellObject<Env, Runner extends Shell> extends DurableObject<Env> {
  protected abstract readonly runner: Runner;

  override fetch(request: Request): Promise<Response> {
    return this.runner.accept(request);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> | void {
    return this.runner.receive(socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.runner.hangUp(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.runner.hangUp(socket);
  }

  override alarm(): Promise<void> {
    return this.runner.alarm();
  }
}
