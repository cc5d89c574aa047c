/** The page's modules need a host and a language. */
import { signal } from "@preact/signals";
import { beforeEach } from "vitest";
import { setHost } from "../../web/host.ts";
import { setText } from "../../web/i18n/index.ts";

const files = import.meta.glob(["../../web/i18n/en/*.ts", "!**/grammar.ts"], { eager: true });

function memoryStore() {
  const entries = new Map();
  return {
    read: (name) => JSON.parse(entries.get(name) ?? "null"),
    write: (name, value) => Boolean(entries.set(name, JSON.stringify(value))),
    watch() {},
  };
}

/** A host that keeps all that it is given. Setting `player` changes who plays. */
function memoryHost() {
  const player = signal({ key: "a-key-for-the-tests", name: "Ann" });
  const [events, amended] = [[], []];
  return {
    ...{ player, events, amended },
    credential: () => player.value,
    storage: { device: memoryStore(), tab: memoryStore(), frame: 0 },
    address: signal(new URL("https://game.test/")),
    amend: (parts) => amended.push(parts),
    emit: (event) => events.push(event),
  };
}

setText(Object.assign({}, ...Object.values(files)));
beforeEach(() => setHost(memoryHost()));
