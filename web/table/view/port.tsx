import type { JSX } from "preact";
import { cardsShowing, HAND_SIZE } from "../../../worker/game/engine/index.ts";
import { isolated, joined, nameOf, ratingText, t } from "../../i18n/index.ts";
import { settings } from "../../storage/settings.ts";
import { Portrait } from "../../ui/art/face.tsx";
import { Emblem } from "../../ui/art/harbour.tsx";
import { Icon, type IconName } from "../../ui/art/icon.tsx";
import { Name } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import {
  type Condition,
  conditionsOf,
  isDanger,
  isLeading,
  isPoor,
  limitText,
  roleOf,
  skillOf,
  traitOf,
} from "../model/narration.ts";
import type { Mood } from "../model/reactions.ts";
import type { TableStore } from "../model/store.ts";
import { Drain } from "./timer.tsx";
import { useReaction } from "./use-reaction.ts";
import { useStable } from "./use-stable.ts";
import { Worker } from "./worker.tsx";
import "./port.css";
import "./port-marks.css";
import "./port-piles.css";

export const EMOJI = { hello: "👋", nice: "👏", wow: "😮", oops: "😅", thanks: "🤝" };

const CONDITION_ICONS: Record<Exclude<Condition["kind"], "claimed">, IconName> = {
  locked: "lock",
  busy: "export",
  turn: "play",
};

interface Props {
  store: TableStore;
  seat: number;
}

export function SeatFlag({ store, seat }: Props): JSX.Element {
  return <Emblem seat={seat} flag={useStable(() => store.state.value.seats[seat]?.flag, [store, seat])} />;
}

export function SeatPortrait({ store, seat, mood = "calm" }: Props & { mood?: Mood | undefined }): JSX.Element {
  const sitter = useStable(() => {
    const { name = "", bot = null, face } = store.state.value.seats[seat] ?? {};
    return { name, bot, face };
  }, [store, seat]);
  return <Portrait of={sitter} mood={mood} />;
}

/** A bar that ran down for no longer than this would be a flicker, and every move would start three. */
const BRIEF_MS = 2_200;

/** Each is a sign, with a bar that runs down if it lasts. */
function Conditions({ store, seat }: Props): JSX.Element {
  const conditions = useStable(() => {
    const state = store.shown.value;
    // `Readiness` tells the player of their own locks.
    return conditionsOf(state, seat, store.now.value).filter(
      ({ kind }) => seat !== state.you.seat || kind === "claimed",
    );
  }, [store, seat]);
  return (
    <span class="port-status">
      {conditions.map(({ kind, label, until, by = 0 }) => (
        <span key={kind} class="condition" data-kind={kind} title={label}>
          {kind === "claimed" ? <SeatFlag store={store} seat={by} /> : <Icon name={CONDITION_ICONS[kind]} />}
          <span class="visually-hidden">{label}</span>
          <Drain store={store} until={until} shortest={BRIEF_MS} />
        </span>
      ))}
    </span>
  );
}

/** The player's face, with any emote of theirs, or a bot's remark. */
function Character({ store, seat }: Props): JSX.Element {
  const reaction = useReaction(store, seat);
  const emote = store.emotes.value[seat]?.emote;
  const { style } = store.state.peek().seats[seat] ?? {};
  const { table, port } = t();
  const remark = reaction?.speaks && style && port.remarks[style][reaction.mood];
  return (
    <>
      <SeatPortrait store={store} seat={seat} mood={reaction?.mood} />
      {settings.emotes.value && emote && (
        <span class="bubble" role="img" aria-label={table.emotes[emote]}>
          {EMOJI[emote]}
        </span>
      )}
      {settings.emotes.value && remark && (
        <span class="remark" aria-hidden="true">
          {remark}
        </span>
      )}
    </>
  );
}

function Sign({ store, seat }: Props): JSX.Element | null {
  const sign = useStable(() => {
    const { you, seats } = store.state.value;
    const port = seats[seat];
    if (!port) return null;
    const { number, port: text, common } = t();
    const isOwn = seat === you.seat;
    // A Record does not say how strong its bots were.
    const role = port.bot && port.strength === undefined ? text.anyBot : roleOf(port);
    const roundTrip = isOwn ? store.roundTrip.value : port.lag;
    const isSlow = isPoor(roundTrip);
    const icon: IconName | null =
      port.covered || port.program ? "bot" : port.away ? "away" : port.hints ? "suggest" : null;
    return {
      name: isOwn ? common.you : nameOf(port),
      wins: port.wins > 0 && `★${number(port.wins)}`,
      icon,
      isSlow,
      aside: port.style ? text.styles[port.style] : (role ?? joined(isOwn && isolated(port.name), ratingText(port))),
      description: joined(
        isOwn && isolated(port.name),
        role,
        isSlow && text.slow,
        traitOf(port),
        port.headStart && text.headStart(port.headStart),
        skillOf(port),
      ),
    };
  }, [store, seat]);
  if (!sign) return null;
  const { name, wins, icon, isSlow, aside, description } = sign;
  return (
    <>
      <span class="port-name" title={description}>
        <Name name={name} />
        <small aria-hidden="true">{aside}</small>
        <span class="visually-hidden">{description}</span>
      </span>
      {icon && (
        <span class="port-role" title={description}>
          <Icon name={icon} />
        </span>
      )}
      {isSlow && (
        <span class="port-role" data-slow title={description}>
          <Icon name="signal" />
        </span>
      )}
      <span class="mast" aria-hidden="true">
        <SeatFlag store={store} seat={seat} />
        {wins && <b class="wins">{wins}</b>}
      </span>
    </>
  );
}

const PILES = [
  ["import", "import"],
  ["export", "export"],
  ["hand", "cards"],
] as const;

function Figures({ store, seat }: Props): JSX.Element | null {
  const figures = useStable(() => {
    const state = store.shown.value;
    const port = state.seats[seat];
    if (!port || state.phase === "countdown") return null;
    const { hand, tolerance, wins } = port;
    const counts = { hand, import: port.import.count, export: port.export };
    return {
      counts,
      tolerance,
      wins,
      danger: isDanger(state, seat),
      leads: isLeading(state, seat),
      total: cardsShowing(port),
    };
  }, [store, seat]);
  if (!figures) return null;

  const { counts, tolerance, wins, danger, leads, total } = figures;
  const { port: text, number, list } = t();
  const description = [
    text.cardsLeft(total),
    limitText(tolerance.top),
    ...PILES.map(([pile]) => `${text[pile]} ${number(counts[pile])}`),
    text.wins(wins),
    ...(leads ? [text.leads] : []),
    ...(danger ? [text.danger] : []),
  ];
  return (
    <>
      <span class="visually-hidden">{list(description)}</span>
      <span class="port-left" aria-hidden="true">
        <b class="port-total">{number(total)}</b> <span>{text.cards(total)}</span>
      </span>
      {leads && (
        <span class="crown" title={text.leads}>
          <Icon name="crown" />
        </span>
      )}
      <span class="port-front" aria-hidden="true">
        <Worker {...tolerance} />
        {danger && (
          <span class="danger" title={text.danger}>
            <Icon name="danger" />
          </span>
        )}
      </span>
      <span class="port-piles" aria-hidden="true">
        {PILES.map(([pile, icon]) => (
          <span
            class="pile"
            data-pile={pile}
            data-usual={counts[pile] === (pile === "hand" ? HAND_SIZE : 0) || undefined}
            title={text[pile]}
          >
            <Icon name={icon} />
            <b>{number(counts[pile])}</b>
            <small>{text[pile]}</small>
          </span>
        ))}
      </span>
    </>
  );
}

interface PortProps extends Props {
  /** Makes the port the button that aims the player's move at it. */
  controller?: SeatController | undefined;
  own?: boolean;
  /** How far it stands from the middle of the far shore, from 0 to 1. */
  curve?: number;
}

/** Its parts each follow the table by themselves, so a move redraws only what it changed. `Scene` draws its crates. */
export function Port({ store, seat, controller, own, curve }: PortProps): JSX.Element {
  const { targeted, open, won } = useStable(() => {
    const isAiming = controller && controller.builder.target.value !== null;
    return {
      targeted: controller?.builder.target.value === seat,
      open: isAiming ? controller.builder.isOpen(seat) : undefined,
      won: store.state.value.winners?.includes(seat) || undefined,
    };
  }, [store, seat, controller]);

  const Tag = controller ? "button" : "div";
  return (
    <Tag
      class={own ? "port own" : "port"}
      style={{ "--curve": curve }}
      data-container
      data-seat={seat}
      data-colour={seat}
      data-won={won}
      data-open={open}
      {...(controller && {
        type: "button",
        "aria-pressed": targeted,
        "aria-description": open === false ? t().port.closed : undefined,
        onClick: () => controller.builder.aim(seat),
      })}
    >
      <span class="sealed">
        <span class="port-yard" />
        <span class="port-sign" />
        <span class="port-dock" />
        <Sign store={store} seat={seat} />
        <Figures store={store} seat={seat} />
        <Character store={store} seat={seat} />
        <Conditions store={store} seat={seat} />
      </span>
    </Tag>
  );
}
