import { signal } from "@preact/signals";

export const address = signal(new URL(location.href));

export type GuideName = "learn" | "rules" | "daily";

/** The guide that is open in place of an embed or a table, if one is. */
export const guide = signal<GuideName | null>(null);

export function showGuide(name: GuideName | null): void {
  guide.value = name;
  scrollTo(0, 0);
}

function followAddress(): void {
  guide.value = null;
  address.value = new URL(location.href);
}

/** With `replace`, Back does not return to this page. */
export function navigate(to: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  followAddress();
  scrollTo(0, 0);
}

addEventListener("popstate", followAddress);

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
