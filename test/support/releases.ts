/** What earlier releases stored. test/fixtures/README.md describes it. */
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSite } from "./remote.ts";

const FIXTURES = join(import.meta.dirname, "../fixtures");

export const fixture = (path) => JSON.parse(readFileSync(join(FIXTURES, path), "utf8"));

/** Serves a copy of a data folder, with the clock a minute on from `at`, so that nothing in it has grown old. */
export async function serveFixture(path, at, variables = {}) {
  const data = mkdtempSync(join(tmpdir(), "ciq-"));
  cpSync(join(FIXTURES, path), data, { recursive: true });
  const site = await startSite({ data, now: at + 60_000, variables });
  return { ...site, stop: () => site.stop().then(() => rmSync(data, { recursive: true, maxRetries: 5 })) };
}
