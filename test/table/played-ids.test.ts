import fc from "fast-check";
import { expect, test } from "vitest";
import { hasPlayed, NO_PLAYED_IDS, withPlayed } from "../../worker/game/table/played-ids.ts";

const anyId = fc.string({ unit: fc.constantFrom(...' %20a"\n', "\uD83D"), minLength: 1, maxLength: 4 });

test("packed ids answer as a list of the last 64 would, whatever characters they hold", () => {
  const property = fc.property(fc.array(anyId, { maxLength: 100, size: "max" }), anyId, (ids, other) => {
    const played = JSON.parse(JSON.stringify(ids.reduce(withPlayed, NO_PLAYED_IDS)));
    for (const id of [...ids, other]) expect(hasPlayed(played, id)).toBe(ids.slice(-64).includes(id));
    expect(played.last).toBe(ids.at(-1) ?? null);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
