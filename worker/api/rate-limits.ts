import type { AddressLimit } from "../game/protocol/routes.ts";
import { ApiError, type Context } from "./context.ts";

/** The `period` of every limit in wrangler.toml. */
export const RATE_PERIOD_SECONDS = 60;

const WHAT = {
  CREATIONS: "tables were made or asked for",
  LOOKUPS: "tables were looked up",
  TOURNAMENTS: "tournaments were made",
} as const;

export async function withinLimit(c: Context, limit: AddressLimit): Promise<boolean> {
  if (!c.var.settings.rateLimits) return true;
  const { success } = await c.env[limit].limit({ key: subscriberOf(c.req.header("CF-Connecting-IP") ?? "") });
  return success;
}

export async function enforce(c: Context, limit: AddressLimit): Promise<void> {
  if (await withinLimit(c, limit)) return;
  throw new ApiError(429, "rate-limited", `Too many ${WHAT[limit]} from your address. Try again in a minute.`);
}

/** One IPv6 subscriber has a whole /64 of addresses. */
export function subscriberOf(address: string): string {
  if (address.includes(".") || !address.includes(":")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros: string[] = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}
