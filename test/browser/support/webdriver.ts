/** WebKitGTK and Firefox, driven by plain WebDriver calls. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { isListening } from "../../support/server.ts";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const headers = { "Content-Type": "application/json" };

const find = (command) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find((path) => existsSync(path));

export const ENGINES = {
  WebKitGTK: {
    needs: ["WebKitWebDriver", "xvfb-run", "dbus-run-session"],
    command: (port) => ["xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
  Firefox: {
    needs: ["geckodriver", "firefox-esr"],
    command: (port) => ["geckodriver", "--port", String(port), "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: find("firefox-esr"), args: ["-headless"] } },
  },
};

export const missingFor = ({ needs }) => needs.filter((command) => !find(command));

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `work` with a browser, and ends it whatever happens. */
export async function withBrowser({ command, capabilities }, work) {
  const port = await freePort();
  const [program, ...args] = command(port);
  // A group of its own, so that the display and the browser end with it.
  const driver = spawn(program, args, { detached: true, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(base + path, { method, headers, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const run = (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args });
  /** Waits until the element is there and can be tapped. */
  const element = async (selector, inShadowOf = null) => {
    const ready = (selector, host) => {
      const found = (host ? document.querySelector(host)?.shadowRoot : document)?.querySelector(selector);
      return found && getComputedStyle(found).pointerEvents !== "none" ? found : null;
    };
    await expect.poll(() => run(ready, selector, inShadowOf), { message: selector }).not.toBeNull();
    return run(ready, selector, inShadowOf);
  };

  try {
    await expect.poll(() => isListening(base)).toBe(true);
    base += `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await call("/window/rect", { width: 900, height: 800 });
    await work({
      run,
      open: (url) => call("/url", { url }),
      click: async (selector) => call(`/element/${(await element(selector))[ELEMENT]}/click`, {}),
      enterEmbed: async () => call("/frame", { id: await element("iframe", "ciq-table") }),
      leaveEmbed: () => call("/frame", { id: null }),
    });
    await call("", undefined, "DELETE");
  } finally {
    process.kill(-driver.pid);
  }
}
