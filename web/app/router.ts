import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

export function navigate(to: string): void {
  history.pushState(null, "", to);
  address.value = new URL(location.href);
  scrollTo(0, 0);
}

addEventListener("popstate", () => {
  address.value = new URL(location.href);
});

/** An embed shows one thing, and its links open beside the page that frames it. */
export const embedded = /^\/embed(\/|$)/.test(location.pathname);

/** Which of its page's embeds this is, from 0. The element says so, since `parent` does not list a frame in a shadow tree. */
export const frameNumber = embedded ? Number(address.value.searchParams.get("frame") ?? indexInParent()) : 0;

function indexInParent(): number {
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}

/** `location.origin` is "null" in some sandboxed frames, but the address itself still has one. */
export const { origin } = address.value;

export function tableUrl(id: string): string {
  return `${origin}/t/${id}`;
}
