import type { JSX } from "preact";
import { type Card, cardsAfter, type Window } from "../../../worker/game/engine/index.ts";
import { isolated, nameOf, t } from "../../i18n/index.ts";
import { CardFace } from "../../ui/art/card.tsx";
import { Button, Words } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { Drain, Seconds, useSteady } from "./timer.tsx";
import { useStable } from "./use-stable.ts";
import { Chain } from "./water.tsx";
import "./window-panel.css";

/** A window that comes a little early must not open on one second too many. */
const JITTER_MS = 80;

interface Contents {
  window: Window;
  /** The smuggler, whose name alone may be cut short. */
  name: string;
  detail: string;
  /** Why a card that was tapped will not do. */
  refusal: string | null;
  chosen: Card[];
  answered: boolean;
  holding: Record<"fire" | "accept", string>;
}

function contentsOf({ store, sender, answer, notice }: SeatController): Contents | null {
  const [window, sight, chosen] = [answer.window.value, sender.sight.value, answer.chosen.value];
  if (!window || !sight) return null;
  const { window: text, range } = t();
  const detail = window.kind === "pick" ? text.pickHint : chosen.length > 0 ? text.choice : text.noPicture;
  const holding = (move: "fire" | "accept"): string => {
    const { min, max } = cardsAfter(sight, move);
    return text.hold(range(min, max));
  };
  return {
    window,
    name: nameOf(store.state.value.seats[window.from]),
    detail,
    refusal: notice.text.value,
    chosen,
    answered: sender.sent.value !== null,
    holding: { fire: holding("fire"), accept: holding("accept") },
  };
}

/** A firing or pick window. It takes the tray's place, and leaves the hand and the buttons where they are. */
export function WindowPanel({ controller }: { controller: SeatController }): JSX.Element | null {
  const contents = useStable(() => contentsOf(controller), [controller]);
  const { store, answer } = controller;
  const until = useSteady(store.sendBy(contents?.window.until ?? 0));
  if (!contents) return null;
  const { window, name, detail, refusal, chosen, answered, holding } = contents;
  const text = t().window;
  return (
    <div
      key={`${window.kind}${window.until}`}
      class="window"
      data-kind={window.kind}
      data-quiet={(window.kind === "fire" && chosen.length === 0) || undefined}
    >
      <div class="window-words" role="alert" data-refused={refusal !== null || undefined}>
        <h2>
          {window.kind === "fire" && <bdi>{isolated(name)}</bdi>}{" "}
          <Words text={window.kind === "fire" ? text.smuggled : text.owed(window.owed)} />
        </h2>
        {window.kind === "fire" && <Chain sabotage={[]} ship={window.cards.slice(-1)} smuggled="open" />}
        <p>
          <Words text={refusal ?? detail} />
        </p>
      </div>
      <Seconds store={store} until={until - JITTER_MS} />
      <div class="window-buttons">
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
      <Drain store={store} until={until} />
    </div>
  );
}
