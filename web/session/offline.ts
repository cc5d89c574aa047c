/** Installs the service worker, and takes each new version of the page at a quiet moment. */

import { host } from "../host.ts";

/** A first visit has its seat by then, so filling the cache takes nothing from it. */
const INSTALL_AFTER_MS = 1_000;
const LOOK_EVERY_MS = 500;

/** The visitor is on the home page or the voyage's map, and is in the middle of nothing. */
function isQuiet(): boolean {
  const isBusy = document.querySelector("dialog[open], input:focus, [aria-busy=true], main :active");
  return ["/", "/voyage"].includes(location.pathname) && !location.search.includes("stage=") && !isBusy;
}

function reloadWhenQuiet(): void {
  if (isQuiet()) location.reload();
  else setTimeout(reloadWhenQuiet, LOOK_EVERY_MS);
}

export function installForOffline(): void {
  const { serviceWorker } = navigator;
  // The first worker of all is this page's own version.
  let isInstalled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isInstalled) reloadWhenQuiet();
    isInstalled = true;
  });
  // A browser looks for a new version only as a page loads, and an installed one may stay open for weeks.
  const update = (): Promise<unknown> =>
    serviceWorker
      .register("/sw.js")
      .then((registration) => registration.update())
      .catch(() => {});
  setTimeout(() => {
    host().address.subscribe(update);
    for (const type of ["visibilitychange", "online"]) addEventListener(type, update, true);
  }, INSTALL_AFTER_MS);
}
