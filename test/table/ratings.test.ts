/** What a table reports of its people, and what their profiles make of it. */

import { describe, expect, test } from "vitest";
import { matchedStrength, skillOfBot } from "../../worker/game/bots/anchors.ts";
import { NEW_RATING } from "../../worker/game/protocol/ratings.ts";
import { documentOf, NEW_PROFILE, rated, withReport } from "../../worker/player/profile.ts";
import { draw } from "../engine/notation.ts";
import { longRound, oneCard, open, playing, winRound } from "./harness.ts";

const settled = (mu) => ({ mu, sigma: 70, rounds: 50 });

const tell = (table, player, rating, upTo = 0, change = 0) =>
  table.run({ type: "delivered", deliveries: [{ player, upTo, rating, change }] });

const VERBS = { won: "beat", lost: "lost to", walkedOut: "left" };

/** As "ann beat 1250 1500". */
const reported = ({ table }) =>
  table.outbox.flatMap(({ player, round }) =>
    round ? `${player} ${VERBS[round.result]} ${round.opponents.map(({ mu }) => mu).join(" ")}` : [],
  );

const PUBLIC = { public: true, seats: 2 };
const pair = (options) =>
  open({ ...PUBLIC, ...options })
    .join("ann", "bob")
    .wait(3_000);

function trio(options) {
  const table = open({ ...PUBLIC, seats: 3, ...options }).join("ann", "bob", "cy");
  tell(table, "bob", settled(1_700));
  tell(table, "cy", settled(1_100));
  return table.wait(3_000);
}

describe("a table's reports", () => {
  test("set the winner against each loser, and each loser against the winner alone", () => {
    const table = winRound(trio({ seats: 4, bots: ["normal"] }), "ann");
    expect(reported(table)).toEqual(["ann beat 1700 1100 1500", "bob lost to 1250", "cy lost to 1250"]);
  });

  test("make walking out a loss at once, and count the seat as the lesser of the leaver and the stand-in", () => {
    const table = trio().do("bob", "leave");
    expect(reported(table)).toEqual(["bob left 1250 1100"]);
    expect(reported(winRound(table, "ann")).slice(1)).toEqual(["ann beat 1500 1100", "cy lost to 1250"]);
    expect(reported(winRound(trio().do("cy", "leave"), "ann"))).toContain("ann beat 1700 1100");
  });

  test("hold nothing against someone whom the organiser removes", () => {
    const table = trio();
    table.run({ type: "order", order: { id: 1, expect: [], release: [], remove: ["bob"], endsAt: null } });
    expect([table.you("bob").seat, reported(table)]).toEqual([null, []]);
  });

  test("rate a private table only for someone who is alone with bots", () => {
    expect(reported(winRound(playing({ bots: ["hard"] }), "ann"))).toEqual([]);
    expect(reported(playing().do("bob", "leave"))).toEqual([]);
    expect(reported(winRound(playing({ bots: ["normal"] }, ["ann"]), "ann"))).toEqual(["ann beat 1500"]);
  });

  test("give nobody a match that a covering bot wins", () => {
    const table = playing({ ...oneCard(), winsNeeded: 1 })
      .drop("ann")
      .waitFor("matchOver", "bob");
    expect(table.column("matches")).toEqual([undefined, undefined]);
    expect(table.inserted("result")[0].content).toMatchObject({ winners: [0], botWinners: [0] });
    expect(table.table.outbox.map(({ match }) => match.won)).toEqual([false, false]);
  });

  test("cannot bring back a profile that was erased in mid-round, even as the table plays on", () => {
    const table = pair().wait(1_000);
    const erased = { ...NEW_PROFILE, erasedAt: table.now };
    const profile = () =>
      table.posted
        .filter(({ player }) => player === "ann")
        .reduce((all, report) => withReport(all, "T", report), erased);
    winRound(table.wait(1_000).drop("ann"), "bob").waitFor("playing", "bob").waitFor("roundOver", "bob");
    expect([reported(table).filter((line) => line.startsWith("ann")).length, profile()]).toEqual([2, erased]);
    winRound(table.join("ann").waitFor("playing"), "ann");
    expect(profile().rating.rounds).toBe(1);
  });

  test("cost nothing for leaving in a countdown or a break", () => {
    expect(reported(open().join("ann", "bob").do("ann", "start").do("bob", "leave"))).toEqual([]);
    const table = winRound(pair(), "ann");
    expect(reported(table.do("bob", "leave"))).toHaveLength(2);
  });

  test("make a round that a covering bot finishes a loss, even if it wins", () => {
    const table = pair().drop("ann").waitFor("roundOver", "bob");
    expect(table.view.botWinners).toEqual([0]);
    expect(reported(table)).toEqual(["ann left 1250", "bob lost to 1250"]);
  });

  test("make a round that was left unfinished a loss, after ten minutes or when the table gives way", () => {
    const solo = () => open({ public: true, seats: 2 }).join("ann").wait(3_000).drop("ann").wait(60_000);
    expect(reported(solo().wait(500_000))).toEqual([]);
    const playedOut = winRound(solo().wait(600_000).join("ann"), "ann");
    for (const table of [playedOut, solo().join("bob")])
      expect(reported(table)).toEqual([`ann left ${skillOfBot(matchedStrength([NEW_RATING])).mu}`]);
  });

  test("make a round that was left paused the same loss, after the same time", () => {
    const paused = () => open(PUBLIC).join("ann").wait(3_000).do("ann", "pause");
    const closed = () => open(PUBLIC).join("ann").wait(3_000).drop("ann");
    expect(reported(paused().wait(609_000))).toEqual([]);
    expect(reported(paused().wait(610_000))).toEqual([expect.stringMatching(/^ann left/)]);
    expect(reported(paused().wait(610_000))).toEqual(reported(closed().wait(610_000)));
    expect(reported(winRound(paused().wait(500_000), "ann"))).toEqual([expect.stringMatching(/^ann beat/)]);
  });

  test.each([
    ["a set position", oneCard(), { type: "attack", target: 1, ship: ["2H"] }],
    ["a custom pace", { pace: { restMs: 1_201 } }],
  ])("rate no round of %s, but list its match", (_, options, move) => {
    const table = playing({ winsNeeded: 1, ...options });
    if (move) table.play("ann", move);
    else winRound(table, "ann");
    expect(table.table.outbox.map(({ player, round, match }) => [player, round, match])).toEqual([
      ["ann", undefined, { match: 1, won: true }],
      ["bob", undefined, { match: 1, won: false }],
    ]);
  });

  test("mark a hint in the Record and the report, armed or not, for that round only", () => {
    const table = pair().play("ann", draw, { hint: true }).play("bob", draw);
    table.play("bob", draw, { hint: true, arm: true }).wait(2_000);
    winRound(table, "ann");
    expect(table.record(1).log.map(({ hint }) => hint)).toEqual([true, undefined, true, undefined]);
    winRound(table.waitFor("playing"), "ann");
    expect(table.table.outbox.map(({ round }) => round.hinted)).toEqual([true, true, false, false]);
  });

  test("leave the outbox once they are answered, and the change shows until the next deal", () => {
    const table = winRound(pair(), "ann");
    tell(table, "ann", { mu: 1_420.4, sigma: 200, rounds: 1 }, table.table.outbox[0].id, 120);
    expect(reported(table)).toEqual(["bob lost to 1250"]);
    expect(table.view.seats[0]).toMatchObject({ rating: 1_420, provisional: true, ratingChange: 120 });
    expect(table.view.seats[1]).not.toHaveProperty("rating");
    expect(table.waitFor("playing").view.seats[0]).not.toHaveProperty("ratingChange");
  });

  test("an answer that tells nothing new changes nothing", () => {
    expect(tell(playing(longRound()), "ann", null).changes).toEqual([]);
  });
});

describe("the house's bots", () => {
  const strengths = (table) => table.column("strength").filter((strength) => strength !== undefined);

  test("follow their people's ratings from the countdown on, but only between rounds", () => {
    const table = open({ public: true }).join("ann");
    expect(strengths(table)).toEqual([8, 8, 8]);
    tell(table, "ann", settled(1_553));
    expect(table.seating).toBe("ann normal normal normal");
    tell(table.wait(3_000), "ann", settled(2_000));
    expect(strengths(table)).toEqual([60, 60, 60]);
    expect(strengths(winRound(table, "ann").waitFor("playing"))).toEqual([130, 130, 130]);
  });

  test("leave a level that was asked for alone", () => {
    const room = open({ room: { site: null, name: "den" }, bots: ["hard"] }).join("ann");
    expect(strengths(room)).toEqual([100, 8, 8]);
    expect(strengths(playing({ bots: ["easy", "normal"] }))).toEqual([30, 60]);
  });
});

test("an outside bot's seat says so, from its first hello or a later one", () => {
  const table = open().join("ann");
  for (const player of ["bob", "ann"]) table.run({ type: "hello", player, program: true });
  expect(table.join("cy").column("program")).toEqual([true, true, undefined]);
});

describe("a rating", () => {
  const after = (rating, rounds, report) =>
    Array.from({ length: rounds }).reduce((now) => rated(now, { hinted: false, ...report }), rating);
  const bots = (strength) => Array(3).fill(skillOfBot(strength));

  test("rises with a win and falls with a loss, however strong the winner", () => {
    expect(after(NEW_RATING, 1, { result: "won", opponents: bots(0) }).mu).toBeGreaterThan(NEW_RATING.mu);
    expect(after(NEW_RATING, 1, { result: "lost", opponents: [skillOfBot(100)] }).mu).toBeLessThan(NEW_RATING.mu);
  });

  test("gains only so much from one win, however large the table", () => {
    const { mu, sigma } = after(NEW_RATING, 1, { result: "won", opponents: Array(7).fill(skillOfBot(80)) });
    expect([mu, sigma]).toEqual([NEW_RATING.mu + 160, NEW_RATING.sigma * 0.85]);
  });

  test("falls as far for walking out as for losing to anyone there", () => {
    const opponents = [NEW_RATING, skillOfBot(35), skillOfBot(100)];
    const losses = opponents.map((winner) => after(settled(1_500), 1, { result: "lost", opponents: [winner] }).mu);
    expect(after(settled(1_500), 1, { result: "walkedOut", opponents }).mu).toBe(Math.min(...losses));
  });

  test("is lifted by hinted wins to the normal bot's, and no further, and is not pulled down to it", () => {
    const hinted = { result: "won", hinted: true, opponents: bots(100) };
    expect(after(NEW_RATING, 30, hinted)).toMatchObject({ mu: 1_500, rounds: 30 });
    expect(after(settled(1_650), 1, hinted).mu).toBe(1_650);
  });

  test("gains nothing from beating a much weaker opponent, however often", () => {
    expect(after(settled(1_500), 1_000, { result: "won", opponents: bots(0) }).mu).toBe(1_500);
    const [soon, late] = [200, 2_000].map(
      (rounds) => after(NEW_RATING, rounds, { result: "won", opponents: [NEW_RATING] }).mu,
    );
    expect(late).toBe(soon);
  });
});

test("a profile takes a report once, keeps within bounds, and stops being provisional", () => {
  const report = (id) => ({
    id,
    at: id,
    since: id,
    name: "Ann",
    round: { result: id % 2 === 0 ? "won" : "lost", hinted: false, opponents: [NEW_RATING] },
    match: { match: id, won: true },
  });
  const once = withReport(withReport(NEW_PROFILE, "A", report(2)), "B", report(1));
  expect(withReport(once, "A", report(2))).toBe(once);
  expect(documentOf("ann", once)).toMatchObject({
    rounds: 2,
    provisional: true,
    matches: [{ table: "A" }, { table: "B" }],
  });

  const many = Array.from({ length: 500 }, (_, id) => id + 3).reduce(
    (all, id) => withReport(all, `T${id}`, report(id)),
    once,
  );
  expect(documentOf("ann", many)).toMatchObject({ rounds: 502, provisional: false });
  expect([many.matches, many.history, many.taken].map(({ length }) => length)).toEqual([50, 200, 200]);
});
