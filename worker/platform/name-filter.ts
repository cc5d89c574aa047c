/**
 * Whether a name may be shown to strangers. It knows English alone. Many real names have a rude word inside them, as
 * Anusha and Dickson do, so most words count only when they stand alone.
 */
import { englishDataset, englishRecommendedTransformers, parseRawPattern, RegExpMatcher } from "obscenity";

/** These count wherever they are. Each is spelt as the matcher sees it, with most double letters made single. */
const NEVER_IN_A_NAME = `fuck fck fvck phuck cunt nigger nigga faggot bitch pussy whore slut bastard blowjob handjob
  masturbat gangbang vagina orgasm porno bollocks retard bullshit shithead asshole cocksuck bestiality ejaculat fellatio`.split(
  /\s+/,
);

/** What English puts before a rude word, and after it. */
const BEFORE = /^(big|fat|my|ur|your|mr|the|dumb|jack|ape|horse|dog|dip|eat|suck|kiss|lick)*$/;
const AFTER =
  /^(s|es|z|y|ty|ed|er|ers|ing|ies|head|face|hole|bag|hat|wad|wipe|shot|lord|star|hub|sucker|licker|lover|sex|butt|faced|stain|waffle)?$/;

/** Rude words that are also the names of many people. */
const NAMES = /^(dick|dickey|dicky|fu|fuk|b[ií]ch|semen|dyke|dykes|cumming|hooker|abo|abbos|analy)$/;

/** Built on first use, since private tables never need them. */
let matchers: Record<"anywhere" | "alone", RegExpMatcher> | undefined;

export function isFitName(name: string): boolean {
  matchers ??= {
    anywhere: new RegExpMatcher({
      blacklistedTerms: NEVER_IN_A_NAME.map((word, id) => ({ id, pattern: parseRawPattern(word) })),
      ...englishRecommendedTransformers,
    }),
    alone: new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
  };
  const { anywhere, alone } = matchers;
  const isRude = (word: string): boolean =>
    !NAMES.test(word) &&
    alone
      .getAllMatches(word)
      .some(
        ({ startIndex, endIndex }) => BEFORE.test(word.slice(0, startIndex)) && AFTER.test(word.slice(endIndex + 1)),
      );
  return !anywhere.hasMatch(name) && !wordsIn(name).some(isRude);
}

/** Each word, with and without the figures round it, each part of one such as "BigWord", and words that only space one out. */
function wordsIn(name: string): string[] {
  const words = name.split(/[\s_.,-]+/);
  const parts = words.flatMap((word) => word.split(/(?<=\p{Ll})(?=\p{Lu})|^\P{L}+|\P{L}+$/u));
  const isSpacedOut = words.every(({ length }) => length === 1) || BEFORE.test(words[0]?.toLowerCase() ?? "");
  return [...new Set([...words, ...parts, isSpacedOut ? words.join("") : ""].map((word) => word.toLowerCase()))];
}
