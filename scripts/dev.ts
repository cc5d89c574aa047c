/** `npm run dev`: Vite serves the pages and reloads them on an edit, and passes the rest to wrangler, which reloads the Worker. */
import "./offline.ts";
import { createServer } from "vite";
import { unstable_startWorker } from "wrangler";

const worker = await unstable_startWorker({
  config: "wrangler.toml",
  dev: { server: { hostname: "127.0.0.1", port: 0 }, inspector: false, persist: ".wrangler/state", watch: true },
});
const toWorker = { target: (await worker.url).origin, ws: true };

const vite = await createServer({
  // The embed script comes built, from the Worker, so Vite need not look for its imports.
  environments: { embed: { optimizeDeps: { noDiscovery: true } } },
  server: { host: "127.0.0.1", proxy: { "/api/": toWorker, "/oembed": toWorker, "/embed.js": toWorker } },
});
await vite.listen();
vite.printUrls();
