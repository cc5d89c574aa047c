import { useEffect } from "preact/hooks";

/** Keeps the screen on while `wanted`, where the browser allows that. It lets go of the lock when the tab is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = (): void => {
      // It is refused on a low battery, or in a frame that is not allowed it.
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
