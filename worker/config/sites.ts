/** The secret variable `SITES`. No message here may quote a value, since it could be a secret. */
import * as v from "valibot";
import { folded } from "../game/protocol/distinct-names.ts";
import { isLoopback } from "../game/protocol/ids.ts";
import { cleanText } from "../game/protocol/names.ts";
import { check, isRecord, type Parsed } from "../game/protocol/parse.ts";

const LEAST_SECRET_LENGTH = 32;
/** Cloudflare takes no longer a secret. */
const MOST_BYTES = 5_120;

export interface Site {
  /** Any of them may have signed a token. */
  secrets: string[];
  /** Each message is signed with all of its secrets. */
  webhook: { url: string; secrets: string[] } | null;
}

/** By name, as `siteName` gives it. */
export type Sites = ReadonlyMap<string, Site>;

export function siteName(text: string): string {
  return folded(cleanText(text));
}

function secrets(fits: (secret: string) => boolean, wanted: string): v.GenericSchema<unknown, string[]> {
  const areFit = (list: unknown[]): boolean =>
    list.length > 0 && list.every((one) => typeof one === "string" && fits(one));
  return v.pipe(
    v.custom<string | string[]>((value) => areFit([value].flat()), `must be ${wanted}, or a list of them`),
    v.transform((value) => [value].flat()),
  );
}

function isWebhookSecret(secret: string): boolean {
  return /^whsec_(?=.{32})([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/.test(secret.trim());
}

export function isWebhookUrl(text: unknown): boolean {
  if (typeof text !== "string" || !URL.canParse(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  return username + password === "" && (protocol === "https:" || (protocol === "http:" && isLoopback(hostname)));
}

export const WEBHOOK_URL_RULE = "must be an https address, or http on loopback, with no user name in it";

const WebhookSchema = v.strictObject(
  {
    url: v.custom<string>(isWebhookUrl, WEBHOOK_URL_RULE),
    secret: secrets(isWebhookSecret, '"whsec_" and then at least 24 bytes in base64'),
  },
  'must be an object, with "url" and "secret"',
);

const SiteSchema = v.strictObject({
  secret: secrets(
    (secret) => secret.length >= LEAST_SECRET_LENGTH,
    `a string of at least ${LEAST_SECRET_LENGTH} characters`,
  ),
  webhook: v.nullish(WebhookSchema),
});

/** `variable` is JSON, or what it stands for. With none there are no sites. */
export function readSites(variable: unknown = ""): Parsed<Sites> {
  const failure = (problem: string): Parsed<Sites> => ({ ok: false, message: `SITES: ${problem}` });
  let listed = variable;
  try {
    if (typeof variable === "string") listed = JSON.parse(variable.trim() || "{}");
  } catch {
    return failure("this is not JSON. Look for a stray comma, or for quotes that a shell has taken");
  }
  if (!isRecord(listed)) return failure('must be an object, such as {"forum.example": {"secret": "…"}}');

  const bytes = new TextEncoder().encode(JSON.stringify(listed)).length;
  if (bytes > MOST_BYTES) return failure(`this has ${bytes} bytes, and Cloudflare allows a secret only ${MOST_BYTES}`);

  const sites = new Map<string, Site>();
  for (const [typed, fields] of Object.entries(listed)) {
    const name = siteName(typed);
    if (!isRecord(fields)) return failure(`site ${sites.size + 1} must be an object, with a "secret"`);
    if (name === "" || sites.has(name)) return failure(`site ${sites.size + 1} needs a name of its own`);
    const site = check(SiteSchema, fields);
    if (!site.ok) return failure(`${name}: ${site.message}`);
    const { secret, webhook } = site.value;
    sites.set(name, {
      secrets: secret,
      webhook: webhook ? { url: webhook.url, secrets: webhook.secret.map((one) => one.trim()) } : null,
    });
  }
  return { ok: true, value: sites };
}
