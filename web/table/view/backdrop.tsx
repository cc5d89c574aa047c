import type { JSX } from "preact";
import "./backdrop.css";

const HOUSES = Array.from({ length: 46 }, (_, index) => {
  const [x, wide, high] = [index * 27 + ((index * 7) % 11), 13 + ((index * 5) % 9), 9 + ((index * 11) % 17)];
  return {
    wall: `M${x} 160v-${high}l${wide / 2}-${index % 3 ? 6 : 0} ${wide / 2} ${index % 3 ? 6 : 0}v${high}z`,
    lamp: `M${x + 4} ${163 - high}h2.5v3h-2.5z`,
  };
});
const STARS = Array.from({ length: 40 }, (_, index) => `M${(index * 173) % 1200} ${(index * index * 7) % 90}h.1`).join(
  "",
);
const cloud = (x: number, y: number): string =>
  `M${x} ${y}a9 9 0 0 1 8-13 14 14 0 0 1 26-4 11 11 0 0 1 16 7 6 6 0 0 1 2 10z`;
const crane = (x: number): string => `M${x} 160v-52m9 52v-52m-22 0h58m-58 0 17-11 41 11m-8 0v14`;

/** The sky and the far shore. Its middle is what a phone shows. */
export function Backdrop(): JSX.Element {
  return (
    <svg class="backdrop" viewBox="0 0 1200 160" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <path class="stars" d={STARS} />
      <circle class="sun" cx="672" cy="60" r="17" />
      <path
        class="clouds"
        d={[cloud(110, 68), cloud(330, 72), cloud(468, 64), cloud(700, 78), cloud(900, 62), cloud(1070, 74)].join("")}
      />
      <path class="hills" d="M0 160V96q90-42 190-6t190 10 170-14 160 20 210-18 280 6v66z" />
      <path class="cranes" d={[150, 395, 770, 1010].map(crane).join("")} />
      <path
        class="town"
        d={`${HOUSES.map(({ wall }) => wall).join("")}M531 160l4-58h-3v-3h3v-8l5-5 5 5v8h3v3h-3l4 58z`}
      />
      <path class="lamps" d={`${HOUSES.map(({ lamp }) => lamp).join("")}M537 92h6v6h-6z`} />
    </svg>
  );
}

/** Ripples, over the whole of the water. */
export function Ripples(): JSX.Element {
  return (
    <svg class="ripples" aria-hidden="true">
      <pattern id="ripples" width="150" height="64" patternUnits="userSpaceOnUse">
        <path d="M8 10q5 4 10 0 5 4 10 0M84 26q4 3 8 0 4 3 8 0 4 3 8 0M44 48q5 4 10 0 5 4 10 0M124 56q4 3 8 0" />
      </pattern>
      <rect width="100%" height="100%" fill="url(#ripples)" />
    </svg>
  );
}
