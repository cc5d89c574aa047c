import { test as base, expect } from "@playwright/test";
import { joinRoom } from "../../support/crowd.ts";
import { startProxy } from "../../support/proxy.ts";
import { startServer } from "../../support/server.ts";
import { HOSTS } from "./chromium.ts";
import { startOtherSite } from "./other-site.ts";

export { expect };

/** Every page in every test must run without an uncaught error or a breach of its Content-Security-Policy. */
function watch(context, faults) {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    const text = message.text();
    if (/Content.Security.Policy/i.test(text) && !text.includes("frame-ancestors")) faults.push(text);
  });
}

export const test = base.extend({
  server: [
    async ({ browser: _ }, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** A test that fails shows what the server logged while it ran. */
  origin: async ({ server }, use, info) => {
    const before = server.output().length;
    await use(server.origin);
    if (info.status !== info.expectedStatus) console.log(`The server logged:\n${server.output().slice(before)}`);
  },

  /** Clients that are closed when the test ends. */
  scripts: async ({ origin: _ }, use) => {
    const scripts = [];
    await use(scripts);
    for (const script of scripts) script.close();
  },

  /** Sends scripts of these names to play in a room. */
  bring: ({ scripts }, use) =>
    use((url, ...names) => {
      const brought = names.map((name) => joinRoom(url, name));
      scripts.push(...brought);
      return brought;
    }),

  /** A way to the server that a test can break. */
  network: async ({ origin }, use) => {
    const proxy = await startProxy(origin);
    await use(proxy);
    proxy.stop();
  },

  /** The game on a site of its own, so that every frame of it is cross-site. */
  game: ({ origin }, use) => use(origin.replace("127.0.0.1", HOSTS.game)),

  site: async ({ origin: _ }, use) => {
    const site = await startOtherSite();
    await use(site);
    site.stop();
  },

  baseURL: ({ origin }, use) => use(origin),

  /** Opens a page in a browser profile of its own: another person. */
  visitor: [
    async ({ browser, context, origin }, use) => {
      const faults = [];
      const others = [];
      watch(context, faults);
      await use(async (options = {}) => {
        others.push(await browser.newContext({ baseURL: origin, ...options }));
        watch(others.at(-1), faults);
        return others.at(-1).newPage();
      });
      await Promise.all(others.map((other) => other.close()));
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
