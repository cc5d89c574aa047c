import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { joined, nameOf, t } from "../../i18n/index.ts";
import type { Stay } from "../../session/stay.ts";
import { progress } from "../../storage/progress.ts";
import { Portrait } from "../../ui/art/face.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Button, Words } from "../../ui/controls/words.tsx";
import type { Attempt } from "./attempt.ts";
import { Goals, Star } from "./marks.tsx";
import { captainOf } from "./stages.ts";
import "./stage.css";

interface Props {
  attempt: Attempt;
  stay: Stay;
  onAgain: () => void;
}

/** The stage's name in the top bar. It opens the briefing, for which the table waits. */
export function Briefing({ attempt, stay, onAgain }: Props): JSX.Element {
  const { stage, number, done, moves, verdict } = attempt;
  const [isOpen, open] = useState(!done.briefing && stay.state.phase !== "matchOver");
  const isWaiting = isOpen || verdict.value !== null;
  useLayoutEffect(() => (isWaiting ? stay.pauser.hold() : undefined), [isWaiting]);
  const close = (): void => {
    done.briefing = true;
    stay.wantsPause.value = false;
    open(false);
  };

  const text = t("voyage");
  const { common, options, table } = t();
  const [title, tip] = text.stages[number - 1] ?? [];
  const [kind, figure = 0] = stage.goals[0];
  const captain = captainOf(stage);
  const best = progress().stages[number];
  const isBegun = stay.state.you.played !== null;
  const label = kind === "moves" ? text.movesLeft(figure - moves.value) : title;
  return (
    <>
      <button type="button" class="stage-goal" aria-haspopup="dialog" onClick={() => open(true)}>
        <Star isEarned /> <Words text={label} />
      </button>
      {isOpen && (
        <Dialog title={text.title(number, title ?? "")} onClose={close}>
          <div class="captain" data-colour="1">
            <Portrait of={captain} />
            <p>
              <b>{nameOf(captain)}</b> {tip}
            </p>
          </div>
          <Goals goals={stage.goals} stars={best?.stars ?? 0} />
          <small>
            {joined(
              stage.mode ? options.modes[stage.mode] : text.pace(options.paces[stage.pace ?? "standard"]),
              best && text.quickest(best.quickestMs / 1_000),
              best && text.biggest(best.biggest),
            )}
          </small>
          <div class="row">
            {isBegun && <Button onClick={onAgain} text={common.retry} />}
            <Button kind="primary" autofocus onClick={close} text={isBegun ? table.resume : common.play} />
          </div>
        </Dialog>
      )}
    </>
  );
}
