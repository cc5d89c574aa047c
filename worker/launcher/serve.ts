import { once } from "node:events";
import { type AddressInfo, createServer, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import type { WorkerOptions } from "miniflare";
import { renderUnicodeCompact } from "uqr";
import { isLoopback } from "../game/protocol/ids.ts";
import { prepareFolder } from "./data-folder.ts";
import type { Flags } from "./flags.ts";
import { createProxy } from "./proxy.ts";

/** What the build takes from wrangler.toml, so that serving needs no build tool. */
export type WorkerConfig = Pick<WorkerOptions, "compatibilityDate" | "durableObjects" | "ratelimits" | "assets"> & {
  name: string;
  bindings: Record<string, string>;
};

/** Serves the Worker that was built into `dist`, and gives the port. What it throws is fit to print. */
export async function serve(dist: string, workerConfig: WorkerConfig, flags: Flags): Promise<number> {
  // Miniflare's own complaint about a port is many lines of workerd's.
  const probe = createServer();
  await listen(probe, flags);
  await once(probe.close(), "close");
  await prepareFolder(flags.data, workerConfig.name);

  const behindTlsProxy = flags.settings.publicUrl !== null;
  const proxied = behindTlsProxy || !isLoopback(flags.host);
  // Loading it takes a second, for which --help and a mistake should not wait.
  const { Miniflare } = await import("miniflare");
  const miniflare = new Miniflare({
    ...workerConfig,
    ...(proxied ? { host: "127.0.0.1", port: 0 } : { host: flags.host, port: flags.port }),
    cf: false,
    modulesRoot: join(dist, "worker"),
    modules: [{ type: "ESModule", path: join(dist, "worker", "index.js") }],
    assets: { ...workerConfig.assets, directory: join(dist, "web") },
    bindings: flags.variables,
    durableObjectsPersist: flags.data,
  });
  const port = Number((await miniflare.ready).port || 80);
  return proxied ? listen(createProxy(port, behindTlsProxy), flags) : port;
}

async function listen(server: Server, { port, host }: Flags): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new Error(`port ${port} is in use; choose another with --port`);
    if (code === "EACCES") throw new Error(`port ${port} needs more privileges; choose another with --port`);
    throw new Error(`--host ${host} is not an address of this machine (${code})`);
  }
}

/** What to print once the server is up: its address, and for a server open to the network, a QR code for phones. */
export function banner(
  { host, data, settings, sites }: Flags,
  port: number,
  addresses: string[] = networkAddresses(),
): string {
  const everywhere = host === "0.0.0.0" || host === "::";
  const at = (address: string): string => `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
  const lines = [`CIQ is running at ${at(everywhere ? "127.0.0.1" : host)}`];
  if (settings.publicUrl) lines.push(`Links point to ${settings.publicUrl}`);
  if (sites.length > 0) lines.push(`Sites with members: ${sites.join(", ")}`);

  const shared = everywhere ? addresses.map(at) : [];
  lines.push(...shared.map((url) => `On your network: ${url}`));
  if (shared[0]) lines.push(renderUnicodeCompact(shared[0]));
  return [...lines, `Tables are kept in ${data}. Ctrl-C stops the server.`].join("\n");
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}
