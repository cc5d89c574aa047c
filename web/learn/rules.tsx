import type { JSX } from "preact";
import type { Card } from "../../worker/game/engine/index.ts";
import { rules as english } from "../i18n/en/rules.ts";
import { t, textOnDemand } from "../i18n/index.ts";
import { Cards } from "../ui/card.tsx";
import { GuideLink, Page } from "../ui/page.tsx";
import { Powers } from "./crib.tsx";
import "./learn.css";

const ruleText = textOnDemand("rules", english);

type Topic = keyof typeof english.topics;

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
  const { home, common } = t();
  const { title, intro, topics } = ruleText();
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
