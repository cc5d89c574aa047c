import type { JSX } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import { type Sections, t } from "../../i18n/index.ts";
import { Powers } from "../../table/view/crib.tsx";
import { Cards } from "../../ui/art/card.tsx";
import { GuideLink } from "../../ui/page/guide.tsx";
import { Page } from "../../ui/page/page.tsx";
import "./learn.css";

type Topic = keyof Sections["rules"]["topics"];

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
  hints: [],
};

export function Rules(): JSX.Element {
  const { home, common } = t();
  const { title, intro, topics } = t("rules");
  return (
    <Page name="rules" isGuide="rules">
      <h1>{title}</h1>
      <p>
        {intro} {home.credit}
      </p>
      {(Object.keys(FIGURES) as Topic[]).map((topic) => {
        const section = topics[topic];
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
      <GuideLink class="button primary" to="learn">
        {common.learn}
      </GuideLink>
    </Page>
  );
}
