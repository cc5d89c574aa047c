import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { connect } from "../../web/client/node.ts";
import { compare } from "../soak/compare.ts";
import { playMatch, until } from "../support/autoplay.ts";
import { joinRoom, QUICK } from "../support/crowd.ts";
import { exampleBot } from "../support/example-bot.ts";
import { sharedSite, startSite } from "../support/remote.ts";
import { keyOf, NO_WAITS, OPEN_SEA } from "../support/site.ts";

const site = await sharedSite();

test.each(["realtime", "turns"])("eight socket clients finish a match in %s mode", async (mode) => {
  const id = await site.create({
    mode,
    seats: 8,
    winsNeeded: 2,
    pace: { ...NO_WAITS, restMs: 10, fireMs: 200, pickMs: 200, roundMs: 5_000 },
  });
  const players = [..."ABCDEFGH"].map((name) => connect(`${site.origin}/t/${id}`, { name }));
  await Promise.all(players.map((player) => until(player, ({ seats }) => seats.length === 8)));
  players.find(({ state }) => state.you.seat === state.host).send({ type: "start" });
  const told = await Promise.all(players.map((player) => playMatch(player)));

  const { rounds, winners, seats } = await site.get(`/tables/${id}/matches/1`);
  const records = await Promise.all(
    Array.from({ length: rounds[1] }, (_, n) => site.get(`/tables/${id}/rounds/${n + 1}`)),
  );
  expect(seats[winners[0]].wins).toBe(2);
  for (const [index, player] of players.entries()) {
    const own = records.flatMap(({ log }) => log).filter(({ seat, auto }) => seat === player.state.you.seat && !auto);
    expect(told[index]).toEqual(own.map(({ move }) => move));
    expect(player.state.matchWinners).toEqual(winners);
    player.close();
  }
});

test("forty quick callers at once fill ten tables", async () => {
  const ids = await Promise.all(Array.from({ length: 40 }, () => site.quick()));
  expect([...new Set(ids)].map((id) => ids.filter((other) => other === id).length)).toEqual(Array(10).fill(4));
  const peers = await Promise.all(ids.map((id, n) => site.join(id, `Caller ${n}`)));
  expect(peers.filter(({ state }) => state.you.seat === null && state.you.waiting !== "next")).toEqual([]);
  expect(ids).not.toContain(await site.quick());
  await Promise.all(peers.map((peer) => peer.close()));
});

test("frames sent right behind a hello are dealt with after it, in order", async () => {
  const peer = await site.open(await site.create());
  peer.send({ type: "hello", key: keyOf("Ann"), name: "0" });
  for (let n = 1; n < 20; n++) peer.send({ type: "rename", name: String(n) });
  await peer.latest();
  expect(peer.frames.map(({ seats }) => Number(seats[0].name))).toEqual([...Array(20).keys()]);
});

test.each([[undefined], [1000], [1001], [4000]])(
  "a close with code %s is answered, so a browser does not hang",
  async (code) => {
    const ann = await site.join(await site.create(), "Ann");
    ann.socket.close(code);
    // With no answer, the socket would time out as 1006.
    expect(await ann.closed()).not.toBe(1006);
  },
);

test("a socket to no table is accepted, and then closed with 4404", async () => {
  for (const id of ["ZZZZZZZZ", "no-id"]) expect(await (await site.open(id)).closed()).toBe(4404);
});

test("the bot in docs/scripting.md plays a match", async () => {
  const id = await site.create({
    position: OPEN_SEA,
    winsNeeded: 1,
    bots: ["easy"],
    pace: { ...NO_WAITS, fireMs: 200, roundMs: 10_000 },
  });
  const script = ["--input-type=module", "--eval", exampleBot(), "bot.mjs", `${site.origin}/t/${id}`];
  const { stdout } = await promisify(execFile)(process.execPath, script);
  const { winners, seats } = await site.get(`/tables/${id}/matches/1`);
  expect(stdout).toContain(`${seats[winners[0]].name} won`);
  const { log } = await site.get(`/tables/${id}/rounds/1`);
  expect(log).toContainEqual(expect.objectContaining({ seat: 0, move: expect.objectContaining({ type: "attack" }) }));
});

test.each([
  ["abc", "abc", 0, 0],
  ["abc", "ac", 1, 0],
  ["abc", "abbc", 0, 1],
  ["abc", "acb", 1, 1],
])("the soak, told %s where %s was recorded, counts %i lost and %i doubled", (told, recorded, lost, doubled) => {
  expect(compare([...told], [...recorded])).toEqual({ lost, doubled });
});

test("nothing but finished matches was logged", () => {
  const lines = site.output().trim().split("\n").slice(2);
  expect(lines.filter((line) => !line.includes('"event":"match"'))).toEqual([]);
});

test("a class behind one address joins a tournament and plays, with the limits on", async () => {
  const school = await startSite({ variables: {} });
  const cup = await school.tournament({ options: { pace: QUICK } });
  const pupils = Array.from({ length: 32 }, (_, index) => joinRoom(cup.url, `Pupil ${index}`));
  await expect.poll(() => pupils.every(({ room }) => room.state?.you)).toBe(true);
  await school.organise(cup, "start");
  await expect.poll(() => pupils.every(({ tables }) => tables.length >= 2), { timeout: 50_000 }).toBe(true);
  for (const pupil of pupils) pupil.close();
  await school.stop();
  expect(new Set(pupils.map(({ tables }) => tables[0])).size).toBe(8);
});
