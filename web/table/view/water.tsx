import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Card, JOKER } from "../../../worker/game/engine/index.ts";
import { nameOf, t } from "../../i18n/index.ts";
import { Cards } from "../../ui/art/card.tsx";
import { Freighter } from "../../ui/art/harbour.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { Words } from "../../ui/controls/words.tsx";
import { COUNT_MS } from "../model/effects.ts";
import { limitText } from "../model/narration.ts";
import { cargoOfPlay, type Play } from "../model/plays.ts";
import type { TableStore } from "../model/store.ts";
import { SeatPortrait } from "./port.tsx";
import { isMotionReduced } from "./timer.tsx";
import { useStable, useStableLater } from "./use-stable.ts";
import "./water.css";
import "./chain.css";

/** On a phone, a move of more cards than this takes the room of the faces beside it. */
const SHORT_PLAY = 5;

function Stock({ store }: { store: TableStore }): JSX.Element {
  const stock = useStableLater(
    () => (store.state.value.phase === "countdown" ? null : store.shown.value.stock),
    [store],
  );
  const { table, number } = t();
  return (
    <div class="stock" data-gone={stock === 0 || undefined}>
      <div class="sealed">
        <i />
        <Freighter load={0} />
        <span>
          {stock === 0 ? table.stockGone : table.stock} {stock ? <b>{number(stock)}</b> : null}
        </span>
      </div>
    </div>
  );
}

function captionOf({ hired, sabotage, ousted, ship, smuggled }: Play): string {
  const { play } = t();
  if (hired) return play.hires(limitText(hired));
  if (smuggled) return play[smuggled];
  if (sabotage[1] && ship.length > 0) return ousted ? play.ousts : play.sabotagesAndShips;
  if (sabotage[1]) return play.sabotages(limitText(ousted ? null : sabotage[1]));
  return ship.slice(0, -1).includes(JOKER) ? play.bribes : play.ships;
}

function Party({ store, seat, name }: { store: TableStore; seat: number; name: string }): JSX.Element {
  return (
    <span class="party" data-colour={seat}>
      <SeatPortrait store={store} seat={seat} />
      <bdi>{name}</bdi>
    </span>
  );
}

const HOP = [0, 1, 0].map((up, step) => ({
  transform: `translateY(${-22 * up}%) scale(${1 + 0.22 * up})`,
  offset: step / 2,
}));

/** Each card of the player's own shipments, sent or received, hops as its cargo is counted. */
function countUp(chain: HTMLElement | null, store: TableStore): void {
  const shipment = store.effects.peek()?.find((effect) => effect.kind === "shipment");
  const { you, seats } = store.state.peek();
  const isWatched = seats.length <= 4 || shipment?.from === you.seat || shipment?.to === you.seat;
  if (!shipment || !isWatched || isMotionReduced()) return;
  const cards = chain?.querySelectorAll(".laid > .cards > *");
  for (const [index, { at }] of shipment.counts.entries())
    cards?.[index]?.animate(HOP, { delay: at, duration: 2 * COUNT_MS });
}

/** The latest move, laid out between who made it and who got it. The log and the announcer say the same in words. */
function LatestPlay({ store }: { store: TableStore }): JSX.Element | null {
  const latest = useStableLater(() => {
    const [play] = store.shownPlays.value;
    const { seats, you } = store.state.value;
    const name = (seat: number): string => (seat === you.seat ? t().common.you : nameOf(seats[seat]));
    return play && { play, from: name(play.from), to: name(play.to) };
  }, [store]);
  const cards = useRef<HTMLElement>(null);
  useLayoutEffect(() => countUp(cards.current, store), [latest]);
  if (!latest) return null;
  const { play, from, to } = latest;
  const cargo = cargoOfPlay(play);
  return (
    <div class="play" data-long={play.sabotage.length + play.ship.length > SHORT_PLAY || undefined} aria-hidden="true">
      <Party store={store} seat={play.from} name={from} />
      <span ref={cards} class="play-cards">
        <Chain sabotage={play.sabotage} ship={play.hired ? [play.hired] : play.ship} smuggled={play.smuggled} />
      </span>
      <small>
        {captionOf(play)}
        {cargo > 0 && <b class="cargo">{`+${t().number(cargo)}`}</b>}
        {!play.hired && <Icon name="forward" />}
      </small>
      {!play.hired && <Party store={store} seat={play.to} name={to} />}
    </div>
  );
}

/** The newest line of the log, unless it comes of a move or a round's end. */
function News({ store }: { store: TableStore }): JSX.Element | null {
  const news = useStable(() => {
    const line = store.log.value.at(-1);
    const isOfMove = line?.state.events.some((event) => "from" in event || "seat" in event || event.type === "end");
    return line && !isOfMove && !store.prediction.value
      ? { id: line.id, text: line.text(), isOverPlay: store.plays.value.length > 0 }
      : null;
  }, [store]);
  if (!news) return null;
  return (
    <p key={news.id} class="latest" data-passing={news.isOverPlay || undefined}>
      <Words text={news.text} />
    </p>
  );
}

/** Says so for a moment when the Stock runs out. */
function StockGone({ store }: { store: TableStore }): JSX.Element | null {
  const { stockOut, stockOutNote } = t().table;
  return store.sawStockOut.value ? (
    <p class="stock-gone" aria-hidden="true">
      <b>{stockOut}</b> {stockOutNote}
    </p>
  ) : null;
}

/** The Stock's freighter, the latest move, and whatever the screen floats over them. */
export function Water({ store, children }: { store: TableStore; children: ComponentChildren }): JSX.Element {
  return (
    <div class="water" data-container>
      <Stock store={store} />
      <div class="afloat">{children}</div>
      <div class="lane">
        <div class="sealed">
          <LatestPlay store={store} />
          <News store={store} />
        </div>
      </div>
      <StockGone store={store} />
    </div>
  );
}

interface ChainProps {
  sabotage: Card[];
  ship: Card[];
  smuggled?: Play["smuggled"];
}

/** The cards of a move, alike in the tray, on the water and in a result. A sabotage, a bribe and a smuggled card each have their mark. */
export function Chain({ sabotage, ship, smuggled }: ChainProps): JSX.Element {
  return (
    <span class="laid" data-smuggled={smuggled}>
      {sabotage.length > 0 && (
        <span class="saboteurs">
          <Cards cards={sabotage} />
          <Icon name="sabotage" />
        </span>
      )}
      {ship.length > 0 && <Cards cards={ship} />}
    </span>
  );
}
