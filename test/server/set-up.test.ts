import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { unstable_readConfig } from "wrangler";

function setUp(version, env = {}) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  const options = { encoding: "utf8", env: { ...process.env, ...env } };
  return spawnSync(process.execPath, ["--import", pretend, "scripts/setup.js"], options);
}

test.each(["20.18.3", "21.7.3", "22.11.0"])("Node %s, which cannot build the pages, is told so", (version) => {
  const stderr = `ciq-live: Node 20.19, or 22.12 or later is needed, and this is ${version}\n`;
  expect(setUp(version)).toMatchObject({ status: 1, stderr });
});

test.each(["20.19.0", "22.12.0", "24.0.0"])(
  "on Node %s, a dry run whose flag npm has kept deploys nothing",
  (version) => {
    const { status, stderr } = setUp(version, { npm_lifecycle_event: "predeploy", npm_config_dry_run: "true" });
    expect([status, stderr]).toEqual([1, expect.stringContaining("nothing was deployed")]);
  },
);

test("a deploy keeps its workers.dev address beside a route, and its webhook can reach its own zone", () => {
  const { workers_dev, compatibility_flags } = unstable_readConfig({ config: "wrangler.toml" });
  expect([workers_dev, compatibility_flags]).toEqual([true, ["global_fetch_strictly_public"]]);
});
