/** The game on its own site. */

import { signal } from "@preact/signals";
import type { Host } from "../host.ts";
import { identity } from "../storage/identity.ts";
import { browserShare, browserStorage } from "./browser.ts";

export function siteHost(): Host {
  const address = signal(new URL(location.href));
  const followAddress = (): void => {
    address.value = new URL(location.href);
  };
  addEventListener("popstate", followAddress);
  return {
    credential: identity,
    storage: browserStorage(0),
    look: { theme: signal(null), language: signal(null), isInset: false },
    address,
    links: "here",
    navigate(to, replace = false) {
      history[replace ? "replaceState" : "pushState"](null, "", to);
      followAddress();
      scrollTo(0, 0);
    },
    amend: (parts) => history.replaceState(null, "", Object.assign(new URL(location.href), parts)),
    catchBack(act) {
      history.pushState("caught", "", location.href);
      addEventListener("popstate", act);
      return () => {
        removeEventListener("popstate", act);
        // Or Back would later seem to do nothing.
        if (history.state === "caught") history.back();
      };
    },
    share: browserShare(),
    emit() {},
    load: async () => (await import("../routes/site.tsx")).startSite,
  };
}
