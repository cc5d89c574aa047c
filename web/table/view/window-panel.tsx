import type { JSX } from "preact";
import { type Sight, seatAt, stoppedByFiring, type Window } from "../../../worker/engine/index.ts";
import { isolated, t } from "../../i18n/index.ts";
import { CardFace, Cards } from "../../ui/card.tsx";
import { Words } from "../../ui/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { Drain, Seconds } from "./timer.tsx";
import "./window-panel.css";

interface Props {
  controller: SeatController;
  sight: Sight;
  window: Window;
}

function wordsFor({ controller, sight, window }: Props): { title: string; detail: string } {
  const { window: text, range } = t();
  if (window.kind === "pick") return { title: text.owed(window.owed), detail: text.pickHint };
  const { min, max } = stoppedByFiring(sight, window.from, window.cards);
  return {
    title: text.smuggled(isolated(seatAt(controller.store.state.value, window.from).name)),
    detail: (controller.answer.chosen.value.length > 0 ? text.choice : text.noPicture)(range(min, max)),
  };
}

/** A firing or pick window. It covers the tray, and leaves the hand and the buttons where they are. */
export function WindowPanel(props: Props): JSX.Element {
  const { controller, window } = props;
  const { title, detail } = wordsFor(props);
  const text = t().window;
  const chosen = controller.answer.chosen.value;
  const answered = controller.sender.sent.value !== null;
  return (
    <div class="window" data-kind={window.kind}>
      <div class="window-words" role="alert">
        <h2>
          <Words text={title} />
          {window.kind === "fire" && <Cards cards={window.cards.slice(-1)} />}
        </h2>
        <p>
          <Words text={detail} />
        </p>
      </div>
      <Seconds store={controller.store} until={window.until} />
      <div class="window-buttons">
        {window.kind === "pick" ? (
          <button type="button" class="button" disabled={answered} onClick={() => controller.send()}>
            <Words text={text.send(chosen.length)} />
          </button>
        ) : (
          <>
            {chosen[0] && (
              <button type="button" class="button" disabled={answered} onClick={() => controller.answer.fire()}>
                <Words text={text.fire} /> <CardFace card={chosen[0]} />
              </button>
            )}
            <button type="button" class="button" disabled={answered} onClick={() => controller.answer.accept()}>
              <Words text={text.accept} />
            </button>
          </>
        )}
      </div>
      <Drain store={controller.store} until={window.until} />
    </div>
  );
}
