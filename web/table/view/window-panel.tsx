import type { JSX } from "preact";
import { type Action, type Card, cardsAfter, cardsOf, type Window } from "../../../worker/game/engine/index.ts";
import { cardText, isolated, nameOf, t } from "../../i18n/index.ts";
import { CardFace } from "../../ui/art/card.tsx";
import { IconButton } from "../../ui/art/icon.tsx";
import { Button, Words } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { Drain, Seconds } from "./timer.tsx";
import { useStable } from "./use-stable.ts";
import { Chain } from "./water.tsx";
import "./window-panel.css";

interface Contents {
  window: Window;
  /** The smuggler, whose name alone may be cut short. */
  name: string;
  detail: string;
  chosen: Card[];
  answered: boolean;
  isArmed: boolean;
  holding: Record<"fire" | "accept", string>;
}

function actionText(action: Action): string {
  const { move } = t();
  return [
    move[action.type === "attack" ? (action.ship ? "ship" : "sabotage") : action.type],
    ...cardsOf(action).map(cardText),
  ].join(" ");
}

function contentsOf({ store, sender, answer, notice }: SeatController): Contents | null {
  const [window, sight, chosen, committed] = [
    answer.window.value,
    sender.sight.value,
    answer.chosen.value,
    sender.committed.value,
  ];
  if (!window || !sight) return null;
  const { window: text, range } = t();
  const usual = window.kind === "pick" ? text.pickHint : chosen.length > 0 ? text.choice : text.noPicture;
  const holding = (move: "fire" | "accept"): string => {
    const { min, max } = cardsAfter(sight, move);
    return text.hold(range(min, max));
  };
  return {
    window,
    name: nameOf(store.state.value.seats[window.from]),
    detail: notice.text.value ?? (committed ? text.armed(actionText(committed)) : usual),
    chosen,
    isArmed: store.state.value.you.armed !== null,
    answered: sender.sent.value !== null,
    holding: { fire: holding("fire"), accept: holding("accept") },
  };
}

/** A firing or pick window. It covers the tray, and leaves the hand and the buttons where they are. */
export function WindowPanel({ controller }: { controller: SeatController }): JSX.Element | null {
  const contents = useStable(() => contentsOf(controller), [controller]);
  if (!contents) return null;
  const { window, name, detail, chosen, answered, isArmed, holding } = contents;
  const { store, answer } = controller;
  const text = t().window;
  return (
    <div key={`${window.kind}${window.until}`} class="window" data-kind={window.kind}>
      <div class="window-words" role="alert">
        <h2>
          {window.kind === "fire" && <bdi>{isolated(name)}</bdi>}{" "}
          <Words text={window.kind === "fire" ? text.smuggled : text.owed(window.owed)} />
          {window.kind === "fire" && <Chain sabotage={[]} ship={window.cards.slice(-1)} smuggled="open" />}
        </h2>
        <p>
          <Words text={detail} />
        </p>
      </div>
      <Seconds store={store} until={window.until} />
      <div class="window-buttons">
        {isArmed && <IconButton icon="close" label={t().common.cancel} onClick={() => controller.disarm()} />}
        {window.kind === "pick" ? (
          <Button disabled={answered} onClick={() => controller.send()} text={text.send(chosen.length)} />
        ) : (
          <>
            {chosen[0] && (
              <div>
                <Button aria-describedby="if-fired" disabled={answered} onClick={() => answer.fire()}>
                  <Words text={text.fire} /> <CardFace card={chosen[0]} />
                </Button>
                <small id="if-fired">{holding.fire}</small>
              </div>
            )}
            <div>
              <Button
                aria-describedby="if-accepted"
                disabled={answered}
                onClick={() => answer.accept()}
                text={text.accept}
              />
              <small id="if-accepted">{holding.accept}</small>
            </div>
          </>
        )}
      </div>
      <Drain store={store} until={window.until} />
    </div>
  );
}
