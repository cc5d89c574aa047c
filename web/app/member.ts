import { signal } from "@preact/signals";

/** In an embed, the token in which its site vouches for a signed-in member. It is never stored. */
export const memberToken = signal<string | undefined>(undefined);

/** The site on which the reader would have to sign in to play in this room, unless they need not. */
export function signInSite({ membersOf }: { membersOf?: string | undefined }): string | undefined {
  return memberToken.value ? undefined : membersOf;
}
