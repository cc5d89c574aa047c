/** The page's modules need a host and a language. */
import { signal } from "@preact/signals";
import { beforeEach } from "vitest";
import { setHost } from "../../web/host.ts";
import { FIRST_STEP, trailOf } from "../../web/hosts/trail.ts";
import { setText } from "../../web/i18n/index.ts";
import { hints } from "../../web/table/model/suggestions.ts";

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
  const storage = { device: memoryStore(), tab: memoryStore(), frame: 0 };
  const steps = signal([FIRST_STEP]);
  const setSteps = (next) => {
    steps.value = next;
  };
  return {
    ...{ player, events, amended, storage },
    trail: trailOf({
      current: () => steps.value.at(-1),
      inTurn: (act) => act(steps.peek().at(-1)),
      push: (step) => setSteps([...steps.peek(), step]),
      replace: (step) => setSteps(steps.peek().with(-1, step)),
      back: (count) => setSteps(steps.peek().slice(0, -count)),
    }),
    credential: () => player.value,
    address: signal(new URL("https://game.test/")),
    amend: (parts) => amended.push(parts),
    emit: (event) => events.push(event),
  };
}

await hints.fetch();
setText(Object.assign({}, ...Object.values(files)));
beforeEach(() => setHost(memoryHost()));
