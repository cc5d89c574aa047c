import { afterEach, vi } from "vitest";
import { peers } from "./harness.ts";

afterEach(async () => {
  vi.restoreAllMocks();
  // workerd logs a line for each socket that is dropped without a close.
  await Promise.all(peers.splice(0).map((peer) => peer.closeCode ?? peer.close()));
});
