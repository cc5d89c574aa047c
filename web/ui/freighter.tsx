import type { JSX } from "preact";

const BAYS = 6;
const CONTAINERS = 22;

/** A container ship. `load` runs from 0 to 1. */
export function Freighter({ load }: { load: number }): JSX.Element {
  return (
    <svg class="freighter" viewBox="0 0 100 46" aria-hidden="true">
      {Array.from({ length: Math.ceil(Math.min(1, load) * CONTAINERS) }, (_, index) => (
        <rect
          data-colour={(index * 3) % 7}
          x={21 + (index % BAYS) * 11.4}
          y={22 - Math.floor(index / BAYS) * 6.6}
          width="10.6"
          height="6"
          rx="0.8"
        />
      ))}
      <path class="freighter-bridge" d="M5 28V11h3V5h4v6h6v17z" />
      <path class="freighter-hull" d="M0 28h90l3-3h7L92 46H5zM7 14h9v3H7z" />
    </svg>
  );
}
