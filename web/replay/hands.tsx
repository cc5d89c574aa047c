import type { JSX } from "preact";
import { nameOf } from "../i18n/index.ts";
import { copiesOf, sortedHand } from "../table/model/hand-order.ts";
import { Cards } from "../ui/card.tsx";
import { Emblem } from "../ui/emblem.tsx";
import type { Frame } from "./frames.ts";
import { replayText } from "./text.ts";

/** A longer hand may have to scroll, and the keyboard must be able to scroll it. */
const SNUG_HAND = 9;

export function Hands({ frame }: { frame: Frame }): JSX.Element {
  return (
    <ul class="open-hands" data-container aria-label={replayText().hands} style={{ "--hands": frame.hands.length }}>
      {frame.hands.map((hand, seat) => (
        <li>
          <Emblem seat={seat} />
          <bdi>{nameOf(frame.state.seats[seat])}</bdi>
          <div tabIndex={hand.length > SNUG_HAND ? 0 : undefined}>
            <Cards cards={sortedHand(hand).flatMap((card) => Array(copiesOf(card, hand)).fill(card))} />
          </div>
        </li>
      ))}
    </ul>
  );
}
