import { EXPIRED, type Pass, readToken } from "../members/token.ts";
import { readSites } from "../protocol/sites.ts";
import { wrongVariable } from "../protocol/variables.ts";
import { ApiError, type Context, unauthorised } from "./context.ts";

/** What a token says, unless it is wrong or has expired. */
export async function passOf(c: Context, token: string): Promise<Pass> {
  const sites = readSites(c.env.SITES);
  if (!sites.ok) throw new ApiError(503, "misconfigured", wrongVariable(sites.message));
  const pass = await readToken(token, sites.value, Date.now());
  if (pass.ok && Date.now() <= pass.value.validUntil) return pass.value;
  throw unauthorised(c, "bad-token", pass.ok ? EXPIRED : pass.message);
}
