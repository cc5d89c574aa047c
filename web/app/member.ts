import { signal } from "@preact/signals";

/** In an embed, the token in which its site vouches for a signed-in member. It is never stored. */
export const memberToken = signal<string | undefined>(undefined);
