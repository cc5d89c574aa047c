import { abortAllDurableObjects } from "cloudflare:test";
import { afterEach, beforeEach, vi } from "vitest";
import { renewKeys } from "../support/site.ts";
import { peers } from "./harness.ts";

// All files share one runtime, so a profile that one test left would change another's result.
beforeEach(renewKeys);

afterEach(async () => {
  vi.restoreAllMocks();
  // workerd logs a line for each socket that is dropped without a close.
  await Promise.all(peers.splice(0).map((peer) => peer.closeCode ?? peer.close()));
  // Or their timers would fire in a later test, and call what that test has replaced or is counting.
  await abortAllDurableObjects();
});
