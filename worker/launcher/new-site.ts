import { randomBytes } from "node:crypto";
import { isWebhookUrl, siteName, WEBHOOK_URL_RULE } from "../config/sites.ts";

const SECRET_BYTES = 32;

/** A site as `SITES` lists it. */
interface NewSite {
  secret: string;
  webhook?: { url: string; secret: string };
}

export function newSite(webhookUrl?: string): NewSite {
  const secret = randomBytes(SECRET_BYTES).toString("base64url");
  if (webhookUrl === undefined) return { secret };
  return { secret, webhook: { url: webhookUrl, secret: `whsec_${randomBytes(SECRET_BYTES).toString("base64")}` } };
}

/** What `ciq-live site NAME [WEBHOOK_URL]` prints. What it throws is fit to print. */
export function describeNewSite([typed = "", webhookUrl, extra]: string[]): string {
  const name = siteName(typed);
  if (!name || /^-|^https?:\/\/[^/]+\/./.test(name) || extra !== undefined) {
    throw new Error(
      "site takes a name, and a webhook's address if there is one: site forum.example https://forum.example/ciq",
    );
  }
  if (webhookUrl !== undefined && !isWebhookUrl(webhookUrl))
    throw new Error(`the webhook's address ${WEBHOOK_URL_RULE}`);
  const site = newSite(webhookUrl);
  return `These are new secrets for ${name}. They are saved nowhere, so copy them now.

1. For the game, save this as sites.json, or add its entry to the one that you have:

${JSON.stringify({ [name]: site }, null, 2)}

   On this machine, start the game with:  --sites sites.json
   On Cloudflare, run:                    npx wrangler secret put SITES < sites.json

2. Give these to the site's server:

CIQ_SITE=${name}
CIQ_SECRET=${site.secret}${site.webhook ? `\nCIQ_WEBHOOK_SECRET=${site.webhook.secret}` : ""}`;
}
