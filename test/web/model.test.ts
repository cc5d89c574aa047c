import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

test("every file of the table's model imports in plain Node, with no DOM and no bundler", () => {
  const files = readdirSync("web/table/model").filter((name) => name.endsWith(".ts"));
  const script = `${files.map((name) => `import "./web/table/model/${name}";`).join("")} console.log("imported");`;
  const flags = ["--import", "tsx", "--input-type=module", "--eval", script];
  expect([files.includes("controller.ts"), execFileSync(process.execPath, flags, { encoding: "utf8" })]).toEqual([
    true,
    "imported\n",
  ]);
});
