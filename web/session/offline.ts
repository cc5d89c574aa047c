/** Installs the service worker, and takes each new version of the page at a quiet moment. */

import { host } from "../host.ts";

const LOOK_EVERY_MS = 500;

/** The visitor is on the home page or the voyage's map, and is in the middle of nothing. */
function isQuiet(): boolean {
  const { pathname, search } = location;
  const isBusy = document.querySelector("dialog[open], input:focus, [aria-busy=true], main :active");
  return (pathname === "/" || pathname === "/voyage") && search === "" && !isBusy;
}

export function installForOffline(): void {
  const { serviceWorker } = navigator;
  let isInstalled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isInstalled) {
      const timer = setInterval(() => {
        if (!isQuiet()) return;
        clearInterval(timer);
        location.reload();
      }, LOOK_EVERY_MS);
    }
    isInstalled = true;
  });
  // A browser looks for a new version only as a page loads, and an installed one may stay open for weeks.
  const update = (): Promise<unknown> =>
    serviceWorker
      .register("/sw.js")
      .then((worker) => worker.update())
      .catch(() => {});
  host().address.subscribe(update);
  for (const type of ["visibilitychange", "online"]) addEventListener(type, update, true);
}
