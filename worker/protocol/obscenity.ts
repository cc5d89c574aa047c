import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Built on first use, since private tables never need it. */
let matcher: RegExpMatcher | undefined;

/** It knows English alone. */
export function isObscene(text: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return matcher.hasMatch(text);
}
