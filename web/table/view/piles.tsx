/** The things that stand on a port's quay. Their pictures never change: a pile only rises and sinks. */
import type { JSX } from "preact";
import type { PileFace } from "../../../worker/game/engine/index.ts";
import { t } from "../../i18n/index.ts";
import { CardFace } from "../../ui/art/card.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import "./piles.css";

const TIERS = Array.from({ length: 12 }, (_, tier) => tier);
/** The count at which a pile fills its place. */
const FULL = 110;

function containers(keep: (box: number) => boolean, shift: (tier: number) => number, marks = ""): string {
  return TIERS.flatMap((tier) =>
    [0, 1].map((side) =>
      keep(2 * tier + side) ? `M${2 + side * 16.4 + shift(tier)} ${tier * 8}h15.4v7.2h-15.4z${marks}` : "",
    ),
  ).join("");
}

const askew = (tier: number): number => (tier === 0 ? 8 : ([1.8, -1.6, 0.8, -1.2][tier % 4] ?? 0));

/** Cargo lands face up and anyhow, in every colour. An Export is face down, closed and squared off. */
const HEAPS = {
  import: [0, 1, 2, 3].map((colour) => (
    <path
      data-paint={colour}
      d={containers(
        (box) => box !== 1 && (box * 3 + (box >> 2)) % 4 === colour,
        askew,
        "m4 1.4v4.4m3.7 0v-4.4m3.7 0v4.4",
      )}
    />
  )),
  export: [
    <path
      d={containers(
        () => true,
        () => 0,
        "m1.5 1.3 12.4 4.6m0-4.6-12.4 4.6",
      )}
    />,
  ],
};

interface PileProps {
  seat: number;
  pile: keyof typeof HEAPS;
  count: number;
  children?: JSX.Element | false | null;
}

export function Pile({ seat, pile, count, children }: PileProps): JSX.Element {
  const { port, number } = t();
  const height = count === 0 ? 0 : Math.min(1, 0.16 + 0.84 * (count / FULL) ** 0.7);
  return (
    <span class="pile" data-pile={pile} title={port[pile]}>
      <span class="heap">
        <span style={{ transform: `translateY(${Math.round(100 * (1 - height))}%)` }}>
          <svg viewBox="0 0 36 96" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
            {HEAPS[pile]}
          </svg>
        </span>
      </span>
      {children}
      <span class="pallet" data-place={`${pile} ${seat}`}>
        <Icon name={pile} />
        <b>{number(count)}</b>
        <small>{port[pile]}</small>
      </span>
    </span>
  );
}

export function WorkerFigure(): JSX.Element {
  return (
    <svg class="worker-figure" viewBox="0 0 24 28" aria-hidden="true">
      <path class="worker-coat" d="M1 28c0-6 4-10 11-10s11 4 11 10z" />
      <circle class="worker-face" cx="12" cy="13" r="6.5" />
      <path class="worker-hat" d="M4.5 9a7.5 7.5 0 0 1 15 0H22v2.5H2V9z" />
    </svg>
  );
}

/** The customs worker, on the Tolerance pile whose top card sets the limit. */
export function Worker({ seat, top, count }: PileFace & { seat: number }): JSX.Element {
  return (
    <span class="worker" data-absent={top === null || undefined} data-depth={Math.min(3, count)}>
      <WorkerFigure />
      <span data-place={`worker ${seat}`}>
        {top ? <CardFace card={top} /> : <span class="no-card">∞</span>}
        {count > 1 && <small>{t().number(count)}</small>}
      </span>
    </span>
  );
}
