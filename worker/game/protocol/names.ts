import { LIMITS } from "./limits.ts";
import { STYLES, type Style } from "./vocabulary.ts";

export const BIRDS =
  "Heron Puffin Petrel Gannet Tern Osprey Plover Curlew Egret Pelican Avocet Fulmar Skua Dunlin Eider Ibis".split(" ");

export const BOT_NAMES = "Bosun Crane Winch Buoy Anchor Tug Capstan Davit Keel Bollard Hawser Dinghy".split(" ");

/** A house bot's style goes with its name, so that players come to know it. */
export function styleOfBot(name: string): Style | undefined {
  return STYLES[BOT_NAMES.indexOf(name) % STYLES.length];
}

/** Controls, lone surrogates, direction marks and overrides, and blanks that pass for letters. The two joiners stay. */
const UNWANTED = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00AD\u200B\u2060-\u2064\uFEFF\u115F\u1160\u3164\uFFA0\u2800]/gu;
/** The longest emoji takes 15 UTF-16 units. A longer character is a tower of accents. */
const MAX_CHARACTER_UNITS = 16;
/** Normalising takes quadratic time over a run of accents, so a name is cut to this first. */
const MAX_TYPED_UNITS = 512;
/** A blank, and single characters that are as wide as several words. */
const UNFIT = /[\u{1D159}\uFDFD\u2E3B\uA9C5\u{12400}-\u{1247F}]/gu;
const BARE_ACCENTS = /(^|\s)\p{M}+/gu;
/** No script stacks more than four accents on a letter. */
const ACCENT_TOWER = /([\p{Mn}\p{Me}]{2})[\p{Mn}\p{Me}]{3,}/gu;

/** Text that is safe to show beside other text: trimmed, and cleared of what is invisible or reorders its neighbours. */
export function cleanText(text: string): string {
  const spaced = text.replace(/[\t\n\r]/g, " ").replace(UNWANTED, "");
  return spaced.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** A name as the table shows it, or "" if nothing visible is left. */
export function cleanName(name: string, length: number = LIMITS.nameLength): string {
  const fit = cleanText(name.slice(0, MAX_TYPED_UNITS).replace(UNFIT, ""));
  const text = cleanText(fit.replace(BARE_ACCENTS, "$1").replace(ACCENT_TOWER, "$1"));
  const characters = charactersOf(text).map((segment) =>
    segment.length > MAX_CHARACTER_UNITS ? [...segment].slice(0, 3).join("") : segment,
  );
  const cut = characters.slice(0, length).join("").trim();
  return /[^\p{Default_Ignorable_Code_Point}\p{M}\s]/u.test(cut) ? cut : "";
}

/** Made on first use, since a page needs it only for a rename. */
let segmenter: Intl.Segmenter | undefined;

/** Firefox has no segmenter before version 125. There a page cuts by code point, and the table has the last word. */
function charactersOf(text: string): string[] {
  if (!("Segmenter" in Intl)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
