import type { ComponentChildren, JSX } from "preact";
import { type Card, DECK, JOKER } from "../../../worker/game/engine/index.ts";
import { nameOf, t } from "../../i18n/index.ts";
import { Cards } from "../../ui/art/card.tsx";
import { Emblem, Freighter } from "../../ui/art/harbour.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { Words } from "../../ui/controls/words.tsx";
import { limitText } from "../model/narration.ts";
import { cargoOfPlay, type Play } from "../model/plays.ts";
import type { TableStore } from "../model/store.ts";
import { useStable, useStableLater } from "./use-stable.ts";
import "./water.css";
import "./chain.css";

/** The share of all the cards that is in the Stock after the deal. */
const FULL_STOCK = 0.85;
/** On a phone, a move of more cards than this takes the room of the names beside it. */
const SHORT_PLAY = 5;

function Stock({ store }: { store: TableStore }): JSX.Element {
  const { stock, load } = useStableLater(() => {
    const { seats, phase } = store.state.value;
    const { stock } = store.finale.value ?? store.state.value;
    return phase === "countdown"
      ? { stock: null, load: 1 }
      : { stock, load: stock / (seats.length * DECK.length * FULL_STOCK) };
  }, [store]);
  const { table, number } = t();
  return (
    <div class="stock" data-gone={stock === 0 || undefined}>
      <div data-place="stock">
        <div class="sealed">
          <Freighter load={load} />
          <span>
            {stock === 0 ? table.stockGone : table.stock} {stock ? <b>{number(stock)}</b> : null}
          </span>
        </div>
      </div>
      <small>{table.acts[stock === 0 ? "race" : "stock"]}</small>
    </div>
  );
}

function captionOf({ hired, sabotage, ousted, ship, smuggled }: Play): string {
  const { play } = t();
  if (hired) return play.hires(limitText(hired));
  if (smuggled) return play[smuggled];
  if (sabotage[1]) return play.sabotages(limitText(ousted ? null : sabotage[1]));
  return ship.slice(0, -1).includes(JOKER) ? play.bribes : play.ships;
}

function Party({ seat, name }: { seat: number; name: string }): JSX.Element {
  return (
    <span class="party" data-colour={seat}>
      <Emblem seat={seat} />
      <bdi>{name}</bdi>
    </span>
  );
}

/** The latest move, laid out between who made it and who got it. The log and the announcer say the same in words. */
function LatestPlay({ store }: { store: TableStore }): JSX.Element | null {
  const latest = useStableLater(() => {
    const [play] = store.plays.value;
    const { seats, you } = store.state.value;
    const name = (seat: number): string => (seat === you.seat ? t().common.you : nameOf(seats[seat]));
    return play && { play, from: name(play.from), to: name(play.to) };
  }, [store]);
  if (!latest) return null;
  const { play, from, to } = latest;
  const cargo = cargoOfPlay(play);
  return (
    <div class="play" data-long={play.sabotage.length + play.ship.length > SHORT_PLAY || undefined} aria-hidden="true">
      <Party seat={play.from} name={from} />
      <span class="play-cards">
        <Chain sabotage={play.sabotage} ship={play.hired ? [play.hired] : play.ship} smuggled={play.smuggled} />
        {cargo > 0 && <b class="cargo" data-colour={play.from}>{`+${t().number(cargo)}`}</b>}
      </span>
      <small>
        {captionOf(play)}
        {!play.hired && <Icon name="forward" />}
      </small>
      {!play.hired && <Party seat={play.to} name={to} />}
    </div>
  );
}

/** The newest line of the log, unless it comes of a move or a round's end. */
function News({ store }: { store: TableStore }): JSX.Element | null {
  const news = useStable(() => {
    const line = store.log.value.at(-1);
    const isOfMove = line?.state.events.some((event) => "from" in event || "seat" in event || event.type === "end");
    return line && !isOfMove ? { id: line.id, text: line.text(), isOverPlay: store.plays.value.length > 0 } : null;
  }, [store]);
  if (!news) return null;
  return (
    <p key={news.id} class="latest" data-passing={news.isOverPlay || undefined}>
      <Words text={news.text} />
    </p>
  );
}

/** Says so for a moment when the Stock runs out. */
function SecondAct({ store }: { store: TableStore }): JSX.Element | null {
  const { stockOut, stockOutNote } = t().table;
  return store.sawStockOut.value ? (
    <p class="second-act" aria-hidden="true">
      <b>{stockOut}</b> {stockOutNote}
    </p>
  ) : null;
}

/** The Stock as a freighter that empties, the latest move, and whatever the screen floats over them. */
export function Water({ store, children }: { store: TableStore; children: ComponentChildren }): JSX.Element {
  return (
    <div class="water" data-container>
      <Stock store={store} />
      {children}
      <div class="lane" data-place="water">
        <div class="sealed">
          <LatestPlay store={store} />
          <News store={store} />
        </div>
      </div>
      <SecondAct store={store} />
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
