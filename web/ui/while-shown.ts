import { useEffect, useRef } from "preact/hooks";

/** `act`, for when an answer has come. It does nothing once the component is gone, since the player has moved on. */
export function useWhileShown<Args extends unknown[]>(act: (...args: Args) => void): (...args: Args) => void {
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  return (...args) => isShown.current && act(...args);
}
