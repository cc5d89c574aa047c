import { expect, test } from "vitest";
import { readConfig } from "../../web/hosts/embed/config.ts";

const read = (address) => readConfig(new URL(address, "https://game.test"));

test.each([
  ["/embed", { kind: "quick", request: {} }],
  ["/embed?seats=2&pace=Blitz", { kind: "quick", request: { seats: 2, pace: "blitz" } }],
  ["/embed/t/abcd-2345", { kind: "table", id: "ABCD2345" }],
  ["/embed?table=https://game.test/t/ABCD2345", { kind: "table", id: "ABCD2345" }],
  ["/embed?table=https://game.test/r/ABCD2345Z?screen", { kind: "table", id: "ABCD2345Z" }],
  ["/embed/r/abc-d23-45z", { kind: "table", id: "ABCD2345Z" }],
  ["/embed?members", { kind: "members" }],
  ["/embed/room/R%26D+night%20%D8%B4%D8%A8", { kind: "room", name: "R&D+night شب", options: {} }],
  [
    "/embed?room=x&wins-needed=1&hints=false&public",
    { kind: "room", name: "x", options: { winsNeeded: 1, hints: false, public: true } },
  ],
  [
    "/embed/room/x?winsNeeded=2&bots=easy, Hard",
    { kind: "room", name: "x", options: { winsNeeded: 2, bots: ["easy", "hard"] } },
  ],
  ['/embed?room=x&pace={"restMs":0}', { kind: "room", name: "x", options: { pace: { restMs: 0 } } }],
])("%s is read", (address, place) => {
  expect(read(address).place).toEqual(place);
});

test.each([
  ["table=nope", "table"],
  ["table=ABCD2345&room=x", "room"],
  ["table=ABCD2345&seats=3", "seats"],
  ["room=", "room"],
  ["room=..", "room"],
  [`room=${"x".repeat(65)}`, "room"],
  ["room=x&wins-needed=0", "wins-needed"],
  ["room=x&mode=fast", "mode"],
  ["room=x&hints=maybe", "hints"],
  ['room=x&pace={"restMs":-1}', "pace"],
  ["room=x&pace={oops", "pace"],
  ["room=x&seats=2&bots=easy,easy", "bots"],
  ["room=x&watch=sometimes", "watch"],
  ["watch", "watch"],
  ["mode=turns", "mode"],
  ["daily=soon", "daily"],
  ["daily&room=x", "room"],
  ["daily&members", "token"],
  ["members&name=Admin", "name"],
  ["members&hints=true", "hints"],
])("?%s is refused for its %s", (query, attribute) => {
  expect(() => read(`/embed?${query}`)).toThrow(
    expect.objectContaining({ attribute, message: expect.stringMatching(`^${attribute}: .`) }),
  );
});

test.each(["/embed/daily", "/embed/daily/?theme=dark", "/embed?daily=", "/embed?daily=true"])(
  "%s is the daily puzzle",
  (address) => {
    expect(read(address)).toBe("daily");
  },
);
