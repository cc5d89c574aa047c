import type { JSX } from "preact";
import { type Card, cardsShowing, seatAt } from "../../../worker/engine/index.ts";
import { settings } from "../../app/settings.ts";
import type { SeatView } from "../../client/index.ts";
import { isolated, t } from "../../i18n/index.ts";
import { CardFace } from "../../ui/card.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { type Condition, conditionsOf } from "../model/conditions.ts";
import { limitText } from "../model/narration.ts";
import type { TableStore } from "../model/store.ts";
import { Drain, Seconds } from "./timer.tsx";

export const EMOJI = { hello: "👋", nice: "👏", wow: "😮", oops: "😅", thanks: "🤝" };

const CONDITION_ICONS: Record<Exclude<Condition["kind"], "claimed">, IconName> = {
  locked: "lock",
  resting: "rest",
  busy: "export",
  turn: "play",
};

/** "Easy bot", "Away" or "Bot covering", or null for a person who is here. */
export function roleOf({
  bot,
  away,
  covered,
  program,
}: Pick<SeatView, "bot" | "away" | "covered" | "program">): string | null {
  const { port, options } = t();
  if (bot) return port.bot(options.levels[bot]);
  return covered ? port.covered : away ? port.away : program ? port.program : null;
}

/** "strength 60" or "rating 1500", or null for a person who has none. */
export function skillOf({ strength, rating, provisional }: SeatView): string | null {
  const { port } = t();
  return strength !== undefined
    ? port.strength(strength)
    : rating !== undefined
      ? port.rating(rating, provisional ?? false)
      : null;
}

function Skill({ port }: { port: SeatView }): JSX.Element {
  const { strength, rating, provisional = false, program } = port;
  const { number, port: text } = t();
  return (
    <span class="skill" aria-hidden="true" title={skillOf(port) ?? undefined}>
      {(strength !== undefined || program) && <Icon name="bot" />}
      {strength !== undefined ? number(strength) : rating !== undefined && text.ratingFigure(rating, provisional)}
    </span>
  );
}

/** The customs worker, holding up the card that sets the limit. */
function Worker({ card }: { card: Card | null }): JSX.Element {
  return (
    <span class="worker" data-absent={card === null || undefined}>
      <svg viewBox="0 0 24 34" aria-hidden="true">
        <path class="worker-coat" d="M1 34v-6c0-5 4-8 11-8s11 3 11 8v6z" />
        <circle class="worker-face" cx="12" cy="13" r="6.5" />
        <path class="worker-hat" d="M4.5 9a7.5 7.5 0 0 1 15 0H22v2.5H2V9z" />
      </svg>
      {card ? <CardFace card={card} /> : <span class="no-card">∞</span>}
    </span>
  );
}

interface Props {
  store: TableStore;
  seat: number;
}

function Conditions({ store, seat }: Props): JSX.Element {
  const state = store.state.value;
  const conditions = conditionsOf(state, seat, store.now.value);
  const locked = conditions.find(({ kind }) => kind === "locked");
  const role = roleOf(seatAt(state, seat));
  return (
    <>
      {locked && (
        <span class="shutter">
          <Drain store={store} until={locked.until} />
        </span>
      )}
      <span class="port-status" data-count={conditions.length}>
        {conditions.length === 0 && role && <span class="role">{role}</span>}
        {conditions.map(({ kind, label, until, by = 0 }) => (
          <span key={kind} class="condition" data-kind={kind} title={label}>
            {kind === "claimed" ? <Emblem seat={by} /> : <Icon name={CONDITION_ICONS[kind]} />}
            <span class="condition-label">{label}</span>
            <Seconds store={store} until={until} whole />
          </span>
        ))}
      </span>
    </>
  );
}

function Bubble({ store, seat }: Props): JSX.Element | null {
  const bubble = store.emotes.value[seat];
  if (!bubble || !settings.emotes.value) return null;
  return (
    <span class="bubble" role="img" aria-label={t().table.emotes[bubble.emote]}>
      {EMOJI[bubble.emote]}
    </span>
  );
}

interface PortProps extends Props {
  targeted?: boolean;
  /** Makes the port the button that targets it. */
  onAim?: (seat: number) => void;
}

interface FaceProps {
  port: SeatView;
  own: boolean;
  dealt: boolean;
  won: boolean | undefined;
}

/** A move changes two ports of eight. `Face` is given only its own part of the state, so the others are not redrawn. */
export function Port(props: PortProps): JSX.Element {
  const { seats, you, phase, winners } = props.store.state.value;
  const { seat } = props;
  return (
    <Face
      {...props}
      port={seatAt({ seats }, seat)}
      own={seat === you.seat}
      dealt={phase !== "countdown"}
      won={winners?.includes(seat)}
    />
  );
}

function Face({ store, seat, targeted, onAim, port, own, dealt, won }: PortProps & FaceProps): JSX.Element {
  const { port: text, number, list, common } = t();
  const piles = [
    ["hand", port.hand],
    ["import", port.import.count],
    ["export", port.export],
  ] as const;
  const description = list([
    text.cardsLeft(cardsShowing(port)),
    limitText(port.tolerance.top),
    ...piles.map(([pile, count]) => `${text[pile]} ${number(count)}`),
    text.wins(port.wins),
    ...[skillOf(port) ?? []].flat(),
  ]);

  const Tag = onAim ? "button" : "div";
  return (
    <Tag
      class={own ? "port own" : "port"}
      data-container
      data-seat={seat}
      data-colour={seat}
      data-won={won || undefined}
      data-dealt={dealt}
      {...(onAim && { type: "button", "aria-pressed": targeted, onClick: () => onAim(seat) })}
    >
      <span class="port-sign">
        <Emblem seat={seat} />
        <bdi title={port.name}>{own ? `${common.you} · ${isolated(port.name)}` : port.name}</bdi>
        {own && <Skill port={port} />}
        {(port.covered || port.away) && <Icon name={port.covered ? "bot" : "away"} />}
        {port.wins > 0 && <span aria-hidden="true" class="wins">{`★${number(port.wins)}`}</span>}
      </span>
      {!own && <Skill port={port} />}
      {dealt && <span class="visually-hidden">{description}</span>}
      <span class="port-yard" aria-hidden="true">
        <Worker card={port.tolerance.top} />
        <b class="port-total">{dealt ? number(cardsShowing(port)) : "–"}</b>
      </span>
      <span class="port-piles" aria-hidden="true">
        {piles.map(([pile, count]) => (
          <span data-pile={pile} title={text[pile]}>
            <Icon name={pile} />
            {number(count)}
            <small>{text[pile]}</small>
          </span>
        ))}
      </span>
      <Conditions store={store} seat={seat} />
      {targeted && (
        <span class="crosshair" title={text.target}>
          <Icon name="target" />
        </span>
      )}
      <Bubble store={store} seat={seat} />
    </Tag>
  );
}
