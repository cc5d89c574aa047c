/** For a browser without container units: sets `--cw` and `--ch`, which theme.css describes, on every container. */
export function measureContainers(): void {
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (!target.isConnected) sizes.unobserve(target);
      const { style } = target as HTMLElement;
      style.setProperty("--cw", `${contentRect.width / 100}px`);
      style.setProperty("--ch", `${contentRect.height / 100}px`);
    }
  });
  const known = new WeakSet<Element>();
  new MutationObserver(() => {
    for (const element of document.querySelectorAll("[data-container]")) {
      if (!known.has(element)) sizes.observe(element);
      known.add(element);
    }
  }).observe(document.body, { childList: true, subtree: true });
}
