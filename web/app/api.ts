import { ApiError, createApi } from "../client/index.ts";
import { t } from "../i18n/index.ts";

export const api = createApi(origin);

export function isNotFound(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

/** Why a request failed, in the player's words. */
export function explain(error: unknown): string {
  const { errors } = t();
  if (!(error instanceof ApiError)) return errors.offline;
  if (error.code === "allowance-spent") return errors.allowance;
  if (error.code === "bad-token") return errors.badToken;
  if (error.status === 429) return errors.tooMany;
  return error.status === 404 ? errors.noTable : errors.server;
}
