/** What every host that is a browser's page has in common. */
import type { Host, Store } from "../host.ts";

const PREFIX = "ciq.";

/** In a cross-site frame even naming `localStorage` can throw. Then nothing is remembered, and the game plays on. */
function storeIn(area: "localStorage" | "sessionStorage"): Store {
  return {
    read(name) {
      try {
        return JSON.parse(window[area].getItem(PREFIX + name) ?? "null");
      } catch {
        return null;
      }
    },
    write(name, value) {
      try {
        if (value === null) window[area].removeItem(PREFIX + name);
        else window[area].setItem(PREFIX + name, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
    watch: (name, listener) => addEventListener("storage", ({ key }) => key === PREFIX + name && listener()),
  };
}

export function browserStorage(frame: number): Host["storage"] {
  return { device: storeIn("localStorage"), tab: storeIn("sessionStorage"), frame };
}

export function browserShare(): Host["share"] {
  if (!("share" in navigator)) return null;
  // Closing the sheet rejects too, and is no failure.
  return (what) =>
    navigator.share(what).catch((error: Error) => (error.name === "AbortError" ? undefined : Promise.reject(error)));
}
