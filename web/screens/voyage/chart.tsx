/** The voyage's map. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { styleOfBot } from "../../../worker/game/protocol/names.ts";
import { joined, nameOf, t } from "../../i18n/index.ts";
import { progress } from "../../storage/progress.ts";
import { isOpen, isPassed, isPrizeWon, nextStage, PRIZES, STAGES_A_HARBOUR } from "../../storage/voyage.ts";
import { Portrait } from "../../ui/art/face.tsx";
import { Freighter } from "../../ui/art/harbour.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { range } from "../../ui/controls/fields.tsx";
import { Page } from "../../ui/page/page.tsx";
import { forgetFinishedStage } from "./attempt.ts";
import { Coast } from "./coast.tsx";
import { countOf, Prize, Star, Stars } from "./marks.tsx";
import { captainOf, STAGES, type Stage } from "./stages.ts";
import "./chart.css";

function StageMark({ number }: { number: number }): JSX.Element {
  const text = t("voyage");
  const isNext = number === nextStage();
  const content = (
    <>
      <b class="buoy">{isOpen(number) ? t().number(number) : <Icon name="lock" />}</b>{" "}
      {isPassed(number) && <Stars stars={progress().stages[number]?.stars ?? 0} />}{" "}
      <span class="stage-title">{text.stages[number - 1]?.[0]}</span>
    </>
  );
  return (
    <li data-passed={isPassed(number) || undefined} aria-current={isNext ? "step" : undefined}>
      {isNext && <Freighter load={0.5} />}
      {isOpen(number) ? (
        <Anchor to={`/voyage?stage=${number}`}>{content}</Anchor>
      ) : (
        <div>
          {content} <span class="visually-hidden">{text.locked}</span>
        </div>
      )}
    </li>
  );
}

function Harbour({ harbour }: { harbour: number }): JSX.Element {
  const text = t("voyage");
  const last = (harbour + 1) * STAGES_A_HARBOUR;
  const captain = captainOf(STAGES[last - 1] as Stage);
  const style = styleOfBot(captain.name);
  const { name, prize = "" } = text.harbours[harbour] ?? {};
  const { port, options } = t();
  return (
    <li class="voyage-harbour" data-harbour={harbour}>
      <Coast harbour={harbour} />
      <header data-colour="1">
        <Portrait of={captain} />
        <div>
          <h2>{name}</h2>
          <small>
            {joined(nameOf(captain), last === STAGES.length ? options.levels.master : style && port.styles[style])}
          </small>
        </div>
      </header>
      <span
        class="prize"
        data-colour="0"
        data-won={isPrizeWon(harbour) || undefined}
        role="img"
        aria-label={text.prize(prize)}
        title={text.prize(prize)}
      >
        <Prize harbour={harbour} />
      </span>
      <ol class="stages">
        {range(last - STAGES_A_HARBOUR + 1, last).map((number) => (
          <StageMark number={number} />
        ))}
      </ol>
    </li>
  );
}

export function Chart(): JSX.Element {
  useEffect(() => {
    forgetFinishedStage();
    document.querySelector("[aria-current=step]")?.scrollIntoView({ block: "center" });
  }, []);
  const text = t("voyage");
  const bests = Object.values(progress().stages);
  const stars = bests.reduce((sum, { stars }) => sum + countOf(stars), 0);
  return (
    <Page name="voyage">
      <div class="logbook">
        <h1>{t().home.voyage}</h1>
        <b>
          <Star isEarned /> {text.stars(stars, 3 * STAGES.length)}
        </b>
        <p class="muted">
          {bests.length === 0
            ? text.about
            : joined(
                text.biggest(Math.max(...bests.map(({ biggest }) => biggest))),
                text.quickest(Math.min(...bests.map(({ quickestMs }) => quickestMs)) / 1_000),
              )}
        </p>
      </div>
      <ol class="chart">
        {PRIZES.map((_, harbour) => (
          <Harbour harbour={harbour} />
        ))}
      </ol>
    </Page>
  );
}
