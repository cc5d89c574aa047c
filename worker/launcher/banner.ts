import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import type { Flags } from "./flags.ts";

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
