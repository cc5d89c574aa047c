import * as v from "valibot";
import { afterEach, expect, test, vi } from "vitest";
import { LocalLink, localServices } from "../../web/session/local-link.ts";
import { RecordedLink } from "../../web/session/recorded-link.ts";
import { Stay } from "../../web/session/stay.ts";
import { houseBot } from "../../worker/game/bots/index.ts";
import { seeded } from "../../worker/game/engine/index.ts";
import { RecordSchema, ResultSchema } from "../../worker/game/protocol/documents.ts";
import { playMatch } from "../support/autoplay.ts";
import { open } from "../table/harness.ts";

afterEach(() => vi.useRealTimers());

test("a whole match against bots is played in the page, by what plays a live one, and its Record replays", async () => {
  vi.useFakeTimers();
  const { table } = open({ seats: 3, bots: ["easy", "hard"], winsNeeded: 2 });
  const link = new LocalLink(table, "ann", localServices(houseBot, seeded(1)));
  link.run({ type: "hello", player: "ann", name: "Ann" });
  const { store } = new Stay("local", link, link.state).controller;
  link.send({ type: "start" });
  const playing = playMatch(link, undefined, seeded(2));
  while (link.state.phase !== "matchOver") await vi.advanceTimersByTimeAsync(1_000);

  const { winners, rounds } = v.parse(ResultSchema, await link.result(1));
  const record = v.parse(RecordSchema, await link.record(rounds[1]));
  expect([store.state.value.matchWinners, (await playing).length > 0]).toEqual([winners, true]);
  expect(new RecordedLink(record, rounds[1]).moments.at(-1).state.winners).toEqual(winners);
  await expect(link.record(rounds[1] + 1)).rejects.toMatchObject({ status: 404 });
});
