/** The game on its own site. */

import { batch, signal } from "@preact/signals";
import type { Host } from "../host.ts";
import { identity } from "../storage/identity.ts";
import { browserShare, browserStorage } from "./browser.ts";
import { FIRST_STEP, type Step, trailOf } from "./trail.ts";

/** An entry of the browser's history. */
interface Entry extends Step {
  /** The entry before this address's first is one of the game's too. */
  isFollowOn?: boolean | undefined;
}

/** A browser may ignore a call to go back. */
const BACK_MS = 3_000;

function navigation(): Pick<Host, "address" | "navigate" | "amend" | "goBack" | "trail"> {
  const stored = (): Entry => (history.state?.marks ? history.state : FIRST_STEP);
  const address = signal(new URL(location.href));
  const entry = signal(stored());
  const follow = (): void =>
    batch(() => {
      address.value = new URL(location.href);
      entry.value = stored();
    });

  /** Going back takes a moment, and anything done to the history meanwhile would be done to the wrong entry. */
  let waiting: ((entry: Entry) => void)[] | null = null;
  let patience: ReturnType<typeof setTimeout> | undefined;
  const inTurn = (act: (entry: Entry) => void): void => void (waiting ? waiting.push(act) : act(entry.peek()));
  const back = (steps: number): void => {
    waiting = [];
    patience = setTimeout(arrive, BACK_MS);
    history.go(-steps);
  };
  const arrive = (): void => {
    clearTimeout(patience);
    const acts = waiting ?? [];
    waiting = null;
    follow();
    for (const act of acts) inTurn(act);
  };
  addEventListener("popstate", arrive);
  addEventListener("pageshow", ({ persisted }) => persisted && arrive());

  const write = (how: "pushState" | "replaceState", next: Entry, url?: string | URL): void => {
    history[how](next, "", url);
    entry.value = next;
  };
  const navigate: Host["navigate"] = (to, replace = false) =>
    inTurn(({ isFollowOn }) => {
      history[replace ? "replaceState" : "pushState"]({ ...FIRST_STEP, isFollowOn: isFollowOn || !replace }, "", to);
      follow();
      scrollTo(0, 0);
    });
  return {
    address,
    navigate,
    amend: (parts) => inTurn((same) => write("replaceState", same, Object.assign(new URL(location.href), parts))),
    goBack: (otherwise) =>
      inTurn(({ isFollowOn, opened }) => (isFollowOn ? back(opened.length + 1) : navigate(otherwise))),
    trail: trailOf({
      current: () => entry.value,
      inTurn,
      push: (step) => write("pushState", step),
      replace: (step) => write("replaceState", step),
      back,
    }),
  };
}

export function siteHost(): Host {
  return {
    credential: identity,
    storage: browserStorage(0),
    look: { theme: signal(null), language: signal(null), isInset: false },
    links: "here",
    ...navigation(),
    share: browserShare(),
    emit() {},
    async load() {
      // Someone who comes by a table's link does without the home page. For anyone else it must not wait its turn.
      const home = location.pathname === "/" && import("../screens/home/home.tsx");
      return (await Promise.all([import("../routes/site.tsx"), home]))[0].startSite;
    },
  };
}
