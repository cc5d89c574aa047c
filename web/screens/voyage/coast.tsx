/** Each harbour's coast and landmark, on a sheet of 360 by 230, as layers of a colour and a shape. */

import type { JSX } from "preact";

type Layer = [colour: string, shape: string];

const [WHITE, RED, DARK, GOLD, STONE, WOOD] = ["#fffcf5", "#d9442e", "#27405f", "#f6c744", "#93a4b3", "#8a5a33"];

/** Every shore meets its neighbours' at the same height. */
const SHORES = [
  "M0 92q40 14 90 4t100-2 90 10 80-12",
  "M0 92q50-10 110 2t90 4h110q30 0 50-6",
  "M0 92l40 10 35-8 40 12 45-14 50 8 40 10 50-14 60-4",
];

const LANDMARKS: Layer[][] = [
  [
    [STONE, "M240 94q6-14 22-10 10-10 30-6 22-4 30 16z"],
    ["#f6c74466", "m284 25-52-14v28z"],
    [WHITE, "m272 84 5-52h14l5 52z"],
    [RED, "m276 42-1 12h18l-1-12zM274 64l-1 11h22l-1-11zM275 20l9-9 9 9z"],
    [GOLD, "M278 20h12v10h-12z"],
    [DARK, "M274 29h20v4h-20z"],
  ],
  [
    [DARK, "M244 46h76v40h-76z"],
    [
      WHITE,
      "m236 48 46-24 46 24zM244 48h8v36h-8zM261 48h8v36h-8zM278 48h8v36h-8zM295 48h8v36h-8zM312 48h8v36h-8zM238 83h88v7h-88z",
    ],
    [GOLD, "M277 39a5 5 0 1 0 10 0 5 5 0 1 0-10 0"],
    [RED, "M281 8h15l-4 4 4 4h-13v9h-2z"],
  ],
  [
    ["#66768a", "m228 96 14-44 18-8 14-26 24 10 10 22 16 10 10 36z"],
    [STONE, "m260 44 14-26 24 10-16 4zM242 52l18-8-10 18z"],
    ["#14283c", "M260 97q0-40 22-40t22 40z"],
    [GOLD, "M272 76h6v4h-6zM286 76h6v4h-6z"],
    [WOOD, "M308 86h16v13h-16zM240 88h13v11h-13z"],
  ],
  [
    [STONE, "M262 90V28h9v8h9v-8h10v8h9v-8h9v62z"],
    [DARK, "M278 90V74q7-12 14 0v16zM281 46h8v11h-8zM262 50l-24-6-2 9 26 7z"],
    [RED, "M234 90q-4-10 0-20h16q4 10 0 20zM313 90q-4-10 0-20h16q4 10 0 20z"],
    [
      WHITE,
      "M232 78h20v4h-20zM311 78h20v4h-20zM216 44a7 7 0 1 0 14 0 7 7 0 1 0-14 0M208 34a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
    ],
  ],
  [
    ["#b5532f", "M232 90V46l24-18 24 18 24-18 24 18v44z"],
    [WHITE, "m229 46 27-21 24 18 24-18 27 21-3 4-24-18-24 18-24-18-24 18z"],
    [DARK, "M244 58h24v32h-24zM292 58h24v32h-24z"],
    [GOLD, "M246 80h20v11h-20zM294 68h20v11h-20z"],
    ["#2f9e6e", "M248 68h16v11h-16zM294 80h20v11h-20z"],
  ],
  [
    [GOLD, "M264 48q0-24 18-26V6h2v16q18 2 18 26z"],
    [WHITE, "M232 92V60h28V47h46v13h28v32z"],
    [DARK, "M276 92V72q7-12 14 0v20zM239 68h6v14h-6zM251 68h6v14h-6zM309 68h6v14h-6zM321 68h6v14h-6z"],
    [RED, "M284 6h16l-4 4 4 4h-16zM229 61l5-7h26v7zM306 54h26l5 7h-31z"],
  ],
];

/** It runs through the middle of each stage's mark. */
const ROUTE = "M0 152q22-6 45-6c45 0 45 14 90 14s45-14 90-14 45 12 90 12q23 0 45-6";
const RIPPLES =
  "M80 124q5-4 10 0t10 0M176 132q5-4 10 0t10 0M258 122q5-4 10 0t10 0M84 214q5-4 10 0t10 0M262 218q5-4 10 0t10 0";

export function Coast({ harbour }: { harbour: number }): JSX.Element {
  const shore = SHORES[harbour % SHORES.length];
  return (
    <svg class="coast" viewBox="0 0 360 230" aria-hidden="true">
      <path class="surf" d={shore} />
      <path class="land" d={`${shore}V0H0z`} />
      <path class="beach" d={shore} />
      {LANDMARKS[harbour]?.map(([colour, shape]) => (
        <path fill={colour} d={shape} />
      ))}
      <path class="ripple" d={RIPPLES} />
      <path class="route" d={ROUTE} />
    </svg>
  );
}
