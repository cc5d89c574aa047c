import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Built on first use, since private tables never need it. */
let matcher: RegExpMatcher | undefined;

/** Whether a name may be shown to strangers. It knows English alone. */
export function isFitName(name: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return !matcher.hasMatch(name);
}
