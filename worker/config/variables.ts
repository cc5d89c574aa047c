import * as v from "valibot";
import { check, type Parsed } from "../game/protocol/parse.ts";

const DAY_MS = 86_400_000;
const ORIGIN = /^https?:\/\/(\*\.)?[a-z0-9.-]+(:\d+)?$/;

const days = "must be a number of days above 0 and at most 3650, such as 7 or 0.5";

const VariablesSchema = v.object({
  RATE_LIMITS: v.picklist(["on", "off"], 'must be "on" or "off"'),
  KEEP_DAYS: v.pipe(v.union([v.string(), v.number()]), v.toNumber(days), v.gtValue(0, days), v.maxValue(3650, days)),
  EMBED_ORIGINS: v.pipe(
    v.string(),
    v.transform((list) => list.toLowerCase().match(/[^\s,]+/g) ?? []),
    v.mapItems((origin) => origin.replace(/\/$/, "")),
    v.checkItems((origin) => ORIGIN.test(origin), "must be an origin, such as https://blog.example"),
  ),
  PUBLIC_URL: v.pipe(
    v.string(),
    v.transform((url) => url.trim().toLowerCase().replace(/\/$/, "")),
    v.check(
      (url) => url === "" || (ORIGIN.test(url) && !url.includes("*")),
      "must be an origin, such as https://ciq.example",
    ),
  ),
});

/** The variables of wrangler.toml, as text, and the secret one, which sites.ts reads. */
export type Variables = Record<keyof typeof VariablesSchema.entries, string> & { SITES?: unknown };

export interface Settings {
  rateLimits: boolean;
  keepMs: number;
  /** Empty if anyone may frame the embed pages. */
  embedOrigins: string[];
  publicUrl: string | null;
}

export function readSettings(variables: Partial<Variables>): Parsed<Settings> {
  const parsed = check(VariablesSchema, variables);
  if (!parsed.ok) return parsed;
  const { RATE_LIMITS, KEEP_DAYS, EMBED_ORIGINS, PUBLIC_URL } = parsed.value;
  return {
    ok: true,
    value: {
      rateLimits: RATE_LIMITS === "on",
      keepMs: Math.ceil(KEEP_DAYS * DAY_MS),
      embedOrigins: EMBED_ORIGINS,
      publicUrl: PUBLIC_URL || null,
    },
  };
}

/** What a visitor is told when the operator has made a mistake. */
export function wrongVariable(problem: string): string {
  return `A variable of this server is wrong. ${problem}`;
}

/** For an object's constructor. One that threw would fail the alarm, which could then not set itself again. */
export function settingsOnDemand(variables: Variables): () => Settings {
  const parsed = readSettings(variables);
  return () => {
    if (!parsed.ok) throw new Error(parsed.message);
    return parsed.value;
  };
}
