import type { JSX } from "preact";
import { cardsShowing } from "../../../worker/game/engine/index.ts";
import type { SeatView } from "../../client/index.ts";
import { isolated, joined, nameOf, t } from "../../i18n/index.ts";
import { settings } from "../../storage/settings.ts";
import { Emblem } from "../../ui/art/harbour.tsx";
import { Icon, type IconName } from "../../ui/art/icon.tsx";
import { Name } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { type Condition, conditionsOf, isDanger, limitText, roleOf, skillOf, traitOf } from "../model/narration.ts";
import type { TableStore } from "../model/store.ts";
import { Pile, Worker } from "./piles.tsx";
import { Drain } from "./timer.tsx";
import { useStable } from "./use-stable.ts";
import "./port.css";

export const EMOJI = { hello: "👋", nice: "👏", wow: "😮", oops: "😅", thanks: "🤝" };

const CONDITION_ICONS: Record<Exclude<Condition["kind"], "claimed">, IconName> = {
  locked: "lock",
  resting: "rest",
  busy: "export",
  turn: "play",
};

interface Props {
  store: TableStore;
  seat: number;
}

/** The seat as it is drawn. While a winning move is played again, that is as it stood part-way through. */
function shownSeat(store: TableStore, seat: number): SeatView | undefined {
  const { seats, winners } = store.state.value;
  const port = seats[seat];
  const [step, play] = [store.finale.value, store.lastPlay.value];
  if (!port || !step || !play) return port;
  const wins = Math.max(0, port.wins - Number(winners?.includes(seat)));
  if (seat === play.from) return { ...port, ...step.piles, wins, import: { count: step.piles.import, top: null } };
  // If the move took the last of the Stock, what landed has since turned over.
  const toLand = seat === play.to ? step.toLand : 0;
  const imported = Math.max(0, port.import.count - toLand);
  return {
    ...port,
    wins,
    import: { count: imported, top: null },
    export: port.export - toLand + port.import.count - imported,
  };
}

/** A bar that ran down for no longer than this would be a flicker, and every move would start three. */
const BRIEF_MS = 2_200;

/** Each is a sign, with a bar that runs down if it lasts. */
function Conditions({ store, seat }: Props): JSX.Element {
  const conditions = useStable(() => {
    const state = store.state.value;
    // `Readiness` tells the player of their own locks.
    return conditionsOf(state, seat, store.now.value).filter(
      ({ kind }) => seat !== state.you.seat || kind === "claimed",
    );
  }, [store, seat]);
  return (
    <span class="port-status">
      {conditions.map(({ kind, label, until, by = 0 }) => (
        <span key={kind} class="condition" data-kind={kind} title={label}>
          {kind === "claimed" ? <Emblem seat={by} /> : <Icon name={CONDITION_ICONS[kind]} />}
          <span class="visually-hidden">{label}</span>
          <Drain store={store} until={until} shortest={BRIEF_MS} />
        </span>
      ))}
    </span>
  );
}

/** The flag of whoever made the latest move, if it was a shipment to this port. It shows with or without motion. */
function Sender({ store, seat }: Props): JSX.Element | null {
  const from = useStable(() => {
    const [play] = store.plays.value;
    return play?.to === seat && play.ship.length > 0 ? play.from : null;
  }, [store, seat]);
  return from === null ? null : (
    <span class="sender" data-colour={from}>
      <Emblem seat={from} />
    </span>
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

function Sign({ store, seat }: Props): JSX.Element | null {
  const sign = useStable(() => {
    const { you } = store.state.value;
    const port = shownSeat(store, seat);
    if (!port) return null;
    const { number, port: text, common } = t();
    const { strength, rating, provisional = false } = port;
    return {
      name: seat === you.seat ? joined(common.you, isolated(port.name)) : nameOf(port),
      wins: port.wins > 0 && `★${number(port.wins)}`,
      icon: port.bot || port.covered || port.program ? ("bot" as const) : port.away ? ("away" as const) : null,
      // A Record does not say how strong its bots were.
      role: port.bot && strength === undefined ? text.anyBot : roleOf(port),
      isBot: port.bot !== null,
      trait: traitOf(port),
      style: port.style && text.styles[port.style],
      hasHints: port.hints === true,
      skill: skillOf(port),
      figure:
        strength !== undefined ? number(strength) : rating === undefined ? "" : text.ratingFigure(rating, provisional),
    };
  }, [store, seat]);
  if (!sign) return null;
  const { name, wins, icon, role, isBot, trait, style, hasHints, skill, figure } = sign;
  return (
    <>
      <span class="port-sign">
        <Emblem seat={seat} />
        <Name name={name} />
        {wins && (
          <span class="wins" aria-hidden="true">
            {wins}
          </span>
        )}
      </span>
      <span class="port-role" title={joined(role, trait, skill)}>
        {hasHints && <Icon name="suggest" />}
        {icon && <Icon name={icon} />}
        {role && <span class={isBot ? "visually-hidden" : "role"}>{role}</span>}
        {trait && <span class="visually-hidden">{trait}</span>}
        <span class="skill" aria-hidden="true">
          {figure}
        </span>
      </span>
      {style && (
        <span class="port-style" aria-hidden="true">
          {style}
        </span>
      )}
    </>
  );
}

function Quay({ store, seat }: Props): JSX.Element | null {
  const quay = useStable(() => {
    const state = store.state.value;
    const port = shownSeat(store, seat);
    if (!port) return null;
    const { hand, tolerance, wins } = port;
    const danger = isDanger(state, seat);
    const counts = { hand, import: port.import.count, export: port.export };
    return {
      counts,
      tolerance,
      wins,
      danger,
      total: cardsShowing(port),
      skill: skillOf(port),
      dealt: state.phase !== "countdown",
    };
  }, [store, seat]);
  if (!quay) return null;

  const { counts, tolerance, wins, danger, total, skill, dealt } = quay;
  const { port: text, number, list } = t();
  const description = [
    text.cardsLeft(total),
    limitText(tolerance.top),
    ...(["hand", "import", "export"] as const).map((pile) => `${text[pile]} ${number(counts[pile])}`),
    text.wins(wins),
    ...[skill ?? [], danger ? text.danger : []].flat(),
  ];
  return (
    <>
      {dealt && <span class="visually-hidden">{list(description)}</span>}
      <span class="port-yard" aria-hidden="true" data-dealt={dealt}>
        <Worker seat={seat} top={tolerance.top} count={tolerance.count} />
        <Pile seat={seat} pile="import" count={counts.import}>
          {danger ? (
            <span class="danger" title={text.danger}>
              <Icon name="danger" />
            </span>
          ) : (
            <Sender store={store} seat={seat} />
          )}
        </Pile>
        <Pile seat={seat} pile="export" count={counts.export} />
      </span>
      <span class="port-foot" aria-hidden="true" data-danger={danger || undefined}>
        <span class="held" data-place={`hand ${seat}`} title={text.hand}>
          <span class="backs" style={{ "--backs": Math.min(counts.hand, 7) }} />
          {number(counts.hand)}
        </span>
        <span class="sum" title={text.cardsLeft(total)}>
          <span class="port-total">{dealt ? number(total) : "–"}</span>
        </span>
      </span>
    </>
  );
}

interface PortProps extends Props {
  /** Makes the port the button that aims the player's move at it. */
  controller?: SeatController | undefined;
  own?: boolean;
}

/** Its parts each follow the table by themselves, so a move redraws only what it changed. */
export function Port({ store, seat, controller, own }: PortProps): JSX.Element {
  const { targeted, open, won } = useStable(() => {
    const isAiming = controller && controller.builder.target.value !== null;
    return {
      targeted: controller?.builder.target.value === seat,
      open: isAiming ? controller.builder.isOpen(seat) : undefined,
      won: (!store.finale.value && store.state.value.winners?.includes(seat)) || undefined,
    };
  }, [store, seat, controller]);

  const Tag = controller ? "button" : "div";
  return (
    <Tag
      class={own ? "port own" : "port"}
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
        <Sign store={store} seat={seat} />
        <Quay store={store} seat={seat} />
        <Conditions store={store} seat={seat} />
        <Bubble store={store} seat={seat} />
      </span>
    </Tag>
  );
}
