/** A segment of a path as text. Unlike `decodeURIComponent`, it does not throw at a stray percent sign. */
export function decodeSegment(segment: string): string {
  return new URLSearchParams(`=${segment.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
}

/** Less the punctuation that a chat or a mail takes for part of a link. */
export function withoutPunctuation(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+$/u, "");
}
