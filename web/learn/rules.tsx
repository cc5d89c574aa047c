import type { JSX } from "preact";
import type { Card } from "../../worker/engine/index.ts";
import type { Text } from "../i18n/en.ts";
import { t } from "../i18n/index.ts";
import { Anchor } from "../ui/anchor.tsx";
import { Cards } from "../ui/card.tsx";
import { Page } from "../ui/page.tsx";
import { Powers } from "./crib.tsx";

type Topic = keyof Text["rules"];

/** The cards that each section's caption speaks of. */
const FIGURES: Record<Topic, Card[]> = {
  cards: ["7S", "7H", "QH", "JO", "3C"],
  ship: ["6H", "2H", "2D"],
  smuggle: ["6H", "2H", "2D", "TD"],
  bribe: ["JO", "9C", "2C"],
  sabotage: ["3C", "KC"],
  hire: ["6D", "2D"],
  pictures: ["5S", "QS", "QH"],
  end: ["KH", "AH"],
  winning: ["KH", "TH"],
  time: [],
};

export function Rules(): JSX.Element {
  const { rules, rulesTitle, rulesIntro, home, common } = t();
  return (
    <Page name="rules">
      <h1>{rulesTitle}</h1>
      <p>
        {rulesIntro} {home.credit}
      </p>
      {(Object.keys(FIGURES) as Topic[]).map((topic) => {
        const section = rules[topic];
        return (
          <section class="sheet">
            <h2>{section.title}</h2>
            {section.text.map((paragraph) => (
              <p>{paragraph}</p>
            ))}
            {topic === "pictures" && <Powers />}
            {"caption" in section && (
              <figure>
                <Cards cards={FIGURES[topic]} />
                <figcaption>{section.caption}</figcaption>
              </figure>
            )}
          </section>
        );
      })}
      <Anchor class="button primary" to="/learn">
        {common.learn}
      </Anchor>
    </Page>
  );
}
