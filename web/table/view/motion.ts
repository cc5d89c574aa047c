/** How many times as long as its keyframes an animation lasts. */
const STRETCH = 16;

/**
 * Plays keyframes, each with an offset, and holds the last. Chromium wakes the page for several frames while an animation waits
 * for its start time, and again as it ends. This one is given its start, and is to be cancelled when its element goes.
 */
export function playKeyframes(element: Element, keyframes: Keyframe[], ms: number): Animation {
  const early = keyframes.map((frame) => ({ ...frame, offset: (frame.offset ?? 0) / STRETCH }));
  const animation = element.animate([...early, { ...early.at(-1), offset: 1 }], {
    duration: ms * STRETCH,
    fill: "both",
  });
  // The timeline may not have moved since the last frame.
  animation.startTime = Math.max(Number(document.timeline.currentTime), performance.now() - 50);
  return animation;
}
