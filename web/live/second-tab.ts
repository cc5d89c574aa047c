import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

/** Whether this player had the table open in another tab before this one, and still has. */
export function useIsSecondTab(table: string, key: string): boolean {
  const second = useSignal(false);
  useEffect(() => {
    second.value = false;
    let channel: BroadcastChannel;
    try {
      channel = new BroadcastChannel(`ciq.${table}.${key}`);
    } catch {
      // Where storage is blocked this may be too, and there every tab is another player anyway.
      return;
    }
    const sayGone = (): void => channel.postMessage("gone");
    channel.onmessage = ({ data }) => {
      if (data === "anyone?") channel.postMessage("here");
      else if (data === "here") second.value = true;
      else if (second.value) {
        second.value = false;
        channel.postMessage("anyone?");
      }
    };
    channel.postMessage("anyone?");
    addEventListener("pagehide", sayGone);
    return () => {
      removeEventListener("pagehide", sayGone);
      sayGone();
      channel.close();
    };
  }, [table, key]);
  return second.value;
}
