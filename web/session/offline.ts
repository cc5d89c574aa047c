/** Installs the service worker, and takes each new version of the page at a quiet moment. */

import { host } from "../host.ts";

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

/** The service worker answers for the home page, which names its version's first script. */
async function takeNewVersion(): Promise<void> {
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  if (navigator.serviceWorker.controller && !(await (await fetch("/")).text()).includes(script)) reloadWhenQuiet();
}

async function update(): Promise<void> {
  const registration = await navigator.serviceWorker.register("/sw.js");
  await registration.update();
  if (!registration.installing && !registration.waiting) await takeNewVersion();
}

/** A browser looks for a new version only as a page loads, and an installed one may stay open for weeks. */
export function installForOffline(): void {
  const tryUpdate = (): Promise<void> => update().catch(() => {});
  navigator.serviceWorker.addEventListener("controllerchange", takeNewVersion);
  host().address.subscribe(tryUpdate);
  for (const type of ["visibilitychange", "online"]) addEventListener(type, tryUpdate, true);
}
