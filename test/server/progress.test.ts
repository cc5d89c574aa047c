import { afterAll, expect, test } from "vitest";
import { createApi, newKey } from "../../web/client/node.ts";
import { NO_PROGRESS } from "../../worker/game/protocol/progress.ts";
import { startServer } from "../support/server.ts";

const server = await startServer();
const api = createApi(server.origin);
afterAll(() => server.stop());

const passed = (stage, stars = 1) => ({
  ...NO_PROGRESS,
  stages: { [stage]: { stars, biggest: 9, quickestMs: 5_000 } },
});
const run = { first: 20_000, last: 20_002, at: 0, offset: 0 };

test("a profile merges what each device sends, and nothing from before an erasure comes back", async () => {
  const key = newKey();
  await api.addProgress(key, { progress: passed(1, 0b011) });
  await api.addProgress(key, { progress: { ...passed(1, 0b101), runs: [run] } });
  expect((await api.getProfile(key)).progress).toEqual({ ...passed(1, 0b111), runs: [run], bestStreak: 3 });

  await api.eraseProfile(key);
  const { progress, erasedAt } = await api.addProgress(key, { progress: passed(2) });
  expect(progress).toBeUndefined();
  expect((await api.addProgress(key, { progress: passed(3), erasedAt })).progress).toEqual(passed(3));
});

test.each([
  [passed(100), "progress.stages.100: must be a stage from 1 to 99"],
  [passed(1, 8), "progress.stages.1.stars: must be a whole number from 1 to 7"],
  [{ ...NO_PROGRESS, runs: Array(31).fill(run) }, "progress.runs: must be at most 30 runs"],
  [{ ...NO_PROGRESS, runs: [{ ...run, last: 5 }] }, "progress.runs.0: must not end before it begins"],
  [{ ...NO_PROGRESS, notes: "x" }, "progress.notes: unknown field"],
  [undefined, "progress: missing"],
])("bad progress is refused with its cause (%#)", async (progress, message) => {
  await expect(api.addProgress(newKey(), { progress })).rejects.toMatchObject({ status: 400, message });
});
