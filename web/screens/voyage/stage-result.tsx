import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { cardsShowing, seatAt } from "../../../worker/game/engine/index.ts";
import type { State } from "../../client/index.ts";
import { api, host } from "../../host.ts";
import { joined, t } from "../../i18n/index.ts";
import { outage } from "../../session/outage.ts";
import type { Stay } from "../../session/stay.ts";
import { appearance } from "../../storage/appearance.ts";
import { nextStage, PRIZES, STAGES_A_HARBOUR } from "../../storage/voyage.ts";
import { hasWon, headline } from "../../table/model/narration.ts";
import { useKeys } from "../../table/view/keys.ts";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Button } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import type { Attempt, Verdict } from "./attempt.ts";
import { Goals, goalText, Prize, Stars } from "./marks.tsx";
import { STAGES } from "./stages.ts";

interface Props {
  attempt: Attempt;
  stay: Stay;
  onAgain: () => void;
  onChart: () => void;
  /** The offer to try a win that was missed. */
  children: ComponentChildren;
}

/** It asks once in a visit to a stage, since each request counts against the server's allowance. */
function Company({ attempt: { done } }: { attempt: Attempt }): JSX.Element | null {
  const { answer: tables } = useAnswer(() => {
    if (done.search || outage.peek()) return null;
    done.search = true;
    return api().listTables();
  }, []);
  const table = tables?.find(({ seats, options }) => {
    const people = seats.filter(({ bot }) => bot === null);
    return people.length < options.seats && people.some(({ away }) => !away);
  });
  return table ? (
    <p class="company" role="status">
      {t("voyage").company}
      <Anchor class="button" to={`/t/${table.id}`}>
        {t().offer.take}
      </Anchor>
    </p>
  ) : null;
}

function PrizeDialog({ harbour }: { harbour: number }): JSX.Element | null {
  const [isOpen, open] = useState(true);
  const text = t("voyage");
  const wear = (): void => {
    appearance.value = { ...appearance.value, ...PRIZES[harbour] };
    open(false);
  };
  const { name, prize } = text.harbours[harbour] ?? {};
  return isOpen ? (
    <Dialog title={text.harbourWon(name ?? "")} onClose={() => open(false)}>
      <div class="prize-won" data-colour="0">
        <Prize harbour={harbour} />
        <p>{text.prizeWon(prize ?? "")}</p>
      </div>
      <Button kind="primary" autofocus onClick={wear} text={text.wear} />
    </Dialog>
  ) : null;
}

function Passed({ attempt, verdict: { stars, tally, before } }: { attempt: Attempt; verdict: Verdict }): JSX.Element {
  const { number, stage } = attempt;
  const text = t("voyage");
  const marked = (figure: string, isBest: boolean | undefined): string => (isBest ? text.newBest(figure) : figure);
  return (
    <>
      <div class="winners">
        <Stars stars={stars | (before?.stars ?? 0)} />
        <h2>{number === STAGES.length ? text.finished : text.passed}</h2>
      </div>
      <Goals goals={stage.goals} stars={stars | (before?.stars ?? 0)} />
      <Company attempt={attempt} />
      <p class="bests">
        {joined(
          marked(text.took(tally.seconds), before && 1_000 * tally.seconds < before.quickestMs),
          marked(text.shipped(tally.cargo), before && tally.cargo > before.biggest),
        )}
      </p>
      {number % STAGES_A_HARBOUR === 0 && !before && <PrizeDialog harbour={number / STAGES_A_HARBOUR - 1} />}
    </>
  );
}

function whyLost(state: State, { stage }: Attempt): string {
  const { lost } = t("voyage");
  if (hasWon(state) || !state.winners) return lost.goal(goalText(stage.goals[0]));
  return state.reason === "out" ? lost.held(cardsShowing(seatAt(state, 0))) : t().result.reasons[state.reason ?? "out"];
}

export function StageResult({ attempt, stay, onAgain, onChart, children }: Props): JSX.Element {
  const verdict = attempt.verdict.value as Verdict;
  const { state } = stay;
  const text = t("voyage");
  const { common, result } = t();
  const next = verdict.stars > 0 && (attempt.number < STAGES.length ? attempt.number + 1 : nextStage());
  const leaveFor = (go: () => void) => (): void => {
    attempt.discard();
    go();
  };
  useKeys((key) => {
    if (key === "R") onAgain();
    return false;
  });
  const isRivals = state.winners && !hasWon(state);
  return (
    <div class="panel outcome stage-result" data-guard={900} data-won={verdict.stars > 0 || undefined}>
      {verdict.stars > 0 ? (
        <Passed attempt={attempt} verdict={verdict} />
      ) : (
        <>
          <h2>
            {isRivals ? headline({ ...state, matchWinners: null }) : state.winners ? text.notQuite : text.outOfMoves}
          </h2>
          {isRivals && children}
          <p class="why">{whyLost(state, attempt)}</p>
          <p class="tip-again">
            <q>{text.stages[attempt.number - 1]?.[1]}</q>
          </p>
        </>
      )}
      <div class="row">
        {next && (
          <Button
            kind="primary"
            onClick={leaveFor(() => host().navigate(`/voyage?stage=${next}`, true))}
            text={text.next}
          />
        )}
        <Button kind={verdict.stars > 0 ? "" : "primary"} onClick={onAgain} text={common.retry} />
        {state.winners && !next && (
          <Button onClick={() => stay.setAside({ replay: 1, move: 0 })} text={result.replay} />
        )}
        <Button onClick={leaveFor(onChart)} text={text.map} />
      </div>
    </div>
  );
}
