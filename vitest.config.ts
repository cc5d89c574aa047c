import "./scripts/offline.ts";
import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

/** Generous, because a limit here only ends a hang: no test is about speed. */
const patience = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    // The default leaves a core free, which on two cores is half of them, and many of these tests only wait.
    maxWorkers: Math.max(3, availableParallelism()),
    projects: [
      { test: { ...patience, name: "pure", include: ["test/{engine,bots,table,protocol,web}/**/*.test.ts"] } },
      { test: { ...patience, name: "server", include: ["test/server/**/*.test.ts"] } },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
        test: { ...patience, name: "worker", include: ["test/worker/**/*.test.ts"] },
      },
    ],
  },
});
