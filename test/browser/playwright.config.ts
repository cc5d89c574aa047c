import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";

/** The limits only end a hang: no test here is about speed. */
export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 4,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  // A test cannot stand between a service worker and the network. offline.spec.ts has one.
  use: { launchOptions, locale: "en-GB", actionTimeout: 30_000, serviceWorkers: "block" },
});
