/** Keeping a page that is left open up to date. */
import { useEffect, useRef, useState } from "preact/hooks";

const FIRST_WAIT_MS = 10_000;
const LATER_WAIT_MS = 60_000;

/**
 * Runs `refresh` now, again soon, and then once a minute, since every request counts against the server's
 * allowance. It does not run while the page is hidden, or is a frame that is scrolled out of view.
 */
export function usePolling(refresh: () => void): void {
  const latest = useRef(refresh);
  latest.current = refresh;
  useEffect(() => {
    let wait = FIRST_WAIT_MS;
    let inView = true;
    let isDue = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const run = (): void => {
      isDue = false;
      latest.current();
      timer = setTimeout(() => {
        isDue = true;
        runIfSeen();
      }, wait);
      wait = LATER_WAIT_MS;
    };
    const runIfSeen = (): void => {
      if (isDue && inView && !document.hidden) run();
    };
    const onVisibility = (): void => {
      if (document.hidden) return;
      // Someone who comes back to the tab expects it to be fresh.
      clearTimeout(timer);
      wait = FIRST_WAIT_MS;
      isDue = true;
      runIfSeen();
    };
    const observer = new IntersectionObserver((entries) => {
      inView = entries.at(-1)?.isIntersecting ?? inView;
      runIfSeen();
    });
    run();
    observer.observe(document.documentElement);
    document.addEventListener("visibilitychange", onVisibility);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      document.removeEventListener("visibilitychange", onVisibility);
    };
  }, []);
}

/** Draws the component again when the date changes. One long timer would not do, since it stops while a device sleeps. */
export function useNewDay(): void {
  const dayNow = (): string => new Date(Date.now()).toDateString();
  const [, setDay] = useState(dayNow);
  useEffect(() => {
    const timer = setInterval(() => setDay(dayNow()), 1_000);
    return () => clearInterval(timer);
  }, []);
}
