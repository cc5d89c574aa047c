import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { Stay } from "../../session/stay.ts";
import type { Stop } from "../../table/model/first-round.ts";
import { isMotionReduced } from "../../table/view/timer.tsx";
import { Button, Words } from "../../ui/controls/words.tsx";
import "./advice.css";

/** Where nothing stops, news goes by itself. */
const PASSING_MS = 5_000;
/** Time to see a shipment's last crate land. */
const SETTLE_MS = 500;

const PARTS = { stock: ".stock", send: ".send", draw: ".draw", window: ".window-buttons" };

function selectorOf(target: Exclude<Stop["pointsAt"], "cue">): string {
  if (typeof target === "number") return `.port[data-seat="${target}"] .port-sign`;
  return typeof target === "string" ? PARTS[target] : `.hand [data-card="${target.card}"]`;
}

/** Rings whatever a stop points at, wherever the layout has put it. */
function usePointer(selector: string | null): void {
  useEffect(() => {
    const target = selector && document.querySelector(selector);
    const board = document.querySelector(".board");
    if (!target || !board) return;
    const pointer = Object.assign(document.createElement("i"), { className: "pointer" });
    const resizes = new ResizeObserver(() => {
      const [{ x, y, width, height }, corner] = [target.getBoundingClientRect(), board.getBoundingClientRect()];
      Object.assign(pointer.style, {
        left: `${x - corner.x}px`,
        top: `${y - corner.y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    });
    resizes.observe(board);
    board.append(pointer);
    // A card is tilted and partly covered, so it wears the ring itself.
    const isCard = target.matches("[data-card]");
    pointer.toggleAttribute("data-bare", isCard);
    target.toggleAttribute("data-ringed", isCard);
    return () => {
      resizes.disconnect();
      pointer.remove();
      target.removeAttribute("data-ringed");
    };
  }, [selector]);
}

/** One stop of a newcomer's first round. */
export function Advice({ stay, stop }: { stay: Stay; stop: Stop }): JSX.Element | null {
  const { firstRound, controller } = stay;
  const { isNews, pointsAt, after = 0 } = stop;
  const waits = firstRound.waits.value;
  const [isDue, setDue] = useState(after === 0 || isMotionReduced());
  useLayoutEffect(() => {
    const timers = [setTimeout(() => setDue(true), after + SETTLE_MS)];
    if (isNews && !waits) timers.push(setTimeout(() => firstRound.next(), after + PASSING_MS));
    return () => timers.forEach(clearTimeout);
  }, [waits]);
  usePointer(isDue && pointsAt !== "cue" ? selectorOf(pointsAt) : null);
  if (!isDue) return null;

  const { firsts } = t();
  return (
    <div class="advice">
      <p role="status">
        <Words text={stop.text()} />
      </p>
      <Button kind="quiet" onClick={() => firstRound.skip()} text={firsts.skip} />
      {isNews && <Button kind="primary" onClick={() => firstRound.next()} text={firsts.next} />}
      {pointsAt === "cue" && (
        <Button kind="primary" onClick={() => controller.suggestions.suggest()} text={firsts.show} />
      )}
    </div>
  );
}
