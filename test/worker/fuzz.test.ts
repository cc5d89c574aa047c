import fc from "fast-check";
import { expect, test } from "vitest";
import { frames } from "../support/garble.ts";
import { pass, site, watchLog } from "./harness.ts";

test.each(["waiting", "playing"])("frames of any kind, while %s, cause no error", async (phase) => {
  const log = watchLog();
  const { ann, bob } = await (phase === "waiting" ? site.pair() : site.duel());
  for (const frame of fc.sample(frames, { seed: 3, numRuns: 300 })) {
    await pass(70);
    if (ann.closeCode === null) expect((await ann.ask(frame)).code).not.toBe("internal");
  }
  expect([ann.closeCode, log]).toEqual([null, []]);
  expect((await bob.ask({ type: "here" })).type).toBe("state");
});
