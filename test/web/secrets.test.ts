import { expect, test } from "vitest";
import { codeFor, linkFor, readOffered } from "../../web/screens/profile/secrets.ts";

const key = "K7Q02X9M1ABCDEFGHJKMNPQRST";

test("a link and a code each give their key back", () => {
  const link = linkFor({ key, name: "مرغ & #1" });
  expect([link.split("#")[0], readOffered(link)]).toEqual(["https://game.test/me", { key, name: "مرغ & #1" }]);
  expect(codeFor(key)).toBe("K7Q0-2X9M-1ABC-DEFG-HJKM-NPQRST");
});

test.each([
  ["k7qo 2x9m labc defg hjkm npqrst\n", key],
  ["K۷Q۰–۲X۹M–۱ABC–DEFG–HJKM–NPQRST", key],
  [`https://game.test/me#name=A&key=${key}).`, key],
  [`https://game.test/me#name=A&key=${key.slice(0, 20)}`, undefined],
  ["", undefined],
])("%j is read as %s", (text, read) => {
  expect(readOffered(text)?.key).toBe(read);
});
