/** People are creatures of the shore, and bots are tin. Each is drawn on a square of 40, as layers of a colour and a shape. */

import type { JSX } from "preact";
import { BOT_NAMES, styleOfBot } from "../../../worker/game/protocol/names.ts";
import { FACES, type Face, type Style } from "../../../worker/game/protocol/vocabulary.ts";
import "./face.css";

type Layer = [colour: string, shape: string];

const [INK, WHITE, ORANGE, GOLD, RED] = ["#1b2836", "#fff", "#f47b20", "#f6c744", "#e0442e"];

function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

function pair(apart: number, y: number, across: number, down = across): string {
  return oval(20 - apart, y, across, down) + oval(20 + apart, y, across, down);
}

const HEAD = oval(20, 26, 15, 19);

const CREATURES: Record<Face, Layer[]> = {
  puffin: [
    [INK, HEAD],
    [WHITE, pair(5.5, 21, 7, 8.5)],
    [GOLD, "m20 19 6.5 7h-13z"],
    [RED, "M13.5 26h13L20 37z"],
  ],
  gull: [
    [WHITE, HEAD],
    [GOLD, "M13 26q7-5 14 0l-7 9z"],
    [RED, oval(20, 31.5, 1.3)],
    ["#2563b0", "M8 14q12-6 24 0l-2-8q-10-4-20 0z"],
  ],
  pelican: [
    ["#fff3d9", `${HEAD}M17 9l-3-7 5 3 2-4 2 4 4-2-3 6z`],
    [ORANGE, "M9 26h22q0 13-11 13T9 26"],
    [GOLD, "M8 26q12-6 24 0l-12 5z"],
  ],
  penguin: [
    ["#27405f", HEAD],
    [WHITE, pair(5, 21, 6, 7) + oval(20, 34, 11)],
    [ORANGE, "m15 25 5-2 5 2-5 5z"],
    [GOLD, "m18 15-15-6 3 6zM22 15l15-6-3 6z"],
  ],
  seal: [
    ["#93a4b3", HEAD],
    ["#e6edf2", pair(3.6, 28.5, 5, 4)],
    [INK, `m17 24h6l-3 4z${pair(5.5, 29, 0.6)}${pair(3, 30, 0.6)}`],
  ],
  walrus: [
    ["#a9744f", oval(20, 26, 17, 19)],
    [WHITE, "M12 28h5l-2 12zM23 28h5l-3 12z"],
    ["#e3bb93", pair(5, 27, 6.5, 4.5)],
    [INK, oval(20, 24, 2.8, 1.8)],
  ],
  cat: [
    ["#f2a04a", `${oval(20, 25, 15)}M6 20 6 4l12 7zM34 20 22 11l12-7z`],
    ["#b9621c", "M19 10h2v6h-2zM14.5 11h2v3.5h-2zM23.5 11h2v3.5h-2z"],
    [WHITE, pair(3, 28, 4, 3.2)],
    ["#c2416b", "m17.5 24h5L20 27z"],
  ],
  crab: [
    [RED, `${oval(20, 30, 17, 11)}M2 20V9l4 5 3-6q3 9-3 16zM38 20V9l-4 5-3-6q-3 9 3 16z`],
    [WHITE, pair(5, 19, 4.4)],
    [INK, "M14 29h12q-6 7-12 0"],
  ],
  octopus: [
    ["#b25fd0", `${oval(20, 19, 14)}M9 26 0 33q7 4 11-1l-2 8h7l2-6 1 6h12l-2-8q4 5 11 1l-9-7z`],
    [WHITE, pair(5, 19, 4.4)],
    [INK, oval(20, 27, 2)],
  ],
  fox: [
    [ORANGE, "M5 2l11 9h8l11-9 2 23-17 14L3 25z"],
    [WHITE, "m3 25 12-1 5 9 5-9 12 1-17 14z"],
    [INK, oval(20, 34, 2.6, 2)],
  ],
  narwhal: [
    ["#3c6fb5", HEAD],
    [WHITE, `${pair(5, 19, 4)}M8 28q12 7 24 0l-2 12H10z`],
    [GOLD, "m10 12-1-8 7 4 4-9 4 9 7-4-1 8z"],
  ],
};

const TINS = ["#e9b949", "#8fd0c4", "#f0917a", "#b9c6d6", "#c3a6ea", "#a6d472"];
const TIN_HEADS = [
  "M6 13q0-3 3-3h22q3 0 3 3v27H6z",
  "M5 40V23a15 15 0 0 1 30 0v17z",
  "M11 10h18l7 8v14l-7 8H11l-7-8V18z",
  "M8 10h24l4 30H4z",
];
const HATS: Record<Style, Layer[]> = {
  hoarder: [
    ["#d9622b", "M8 6h11v7H8z"],
    ["#2f7fd0", "M20 6h12v7H20z"],
    ["#2f9e6e", "M14 0h11v5.5H14z"],
  ],
  smuggler: [
    [INK, "M5 16C6 0 34 0 35 16z"],
    [RED, "M5 12h30v3.5H5z"],
  ],
  saboteur: [
    [INK, "M16 7h8v5h-8zM19 8q0-6 7-5v2q-5-1-5 3z"],
    [ORANGE, "m28-1 1.5 3 3.5-.5-2 3 2 3-3.5-.5L28 10l-1.5-3-3-2.5 3-2.5z"],
  ],
  inspector: [
    ["#24508f", "M3 6q17-8 34 0l-5 7H8z"],
    [INK, "M7 12h26l2 4H5z"],
    [GOLD, oval(20, 7.5, 2.6)],
  ],
  sprinter: [
    [RED, "M5 11h30v4H5z"],
    [WHITE, "M9 16 0 3q9 1 11 10zM31 16l9-13q-9 1-11 10z"],
  ],
};

/** Each is a line, drawn with round ends. */
const EYES = {
  calm: "M15 18.5v1.5M25 18.5v1.5",
  glad: "M13 20q2-3.5 4 0M23 20q2-3.5 4 0",
  hurt: "m13 17 4 2-4 2M27 17l-4 2 4 2",
};
const MOUTHS = { calm: "M17 26.5q3 1.5 6 0", glad: "M15 25q5 5.5 10 0z", hurt: "m14 27 3-2 3 2 3-2 3 2" };

function tin(name: string): Layer[] {
  const index = Math.max(0, BOT_NAMES.indexOf(name));
  const style = styleOfBot(name);
  return [
    ["#66768a", "M1 21h38v9H1z"],
    [TINS[index % TINS.length] as string, TIN_HEADS[index % TIN_HEADS.length] as string],
    [INK, "M13 17h14q4 0 4 4v9q0 4-4 4H13q-4 0-4-4v-9q0-4 4-4"],
    ...(style ? HATS[style] : []),
  ];
}

/** The others are prizes. */
const PLAIN_FACES = FACES.slice(0, 8);

/** Someone who has not chosen has the face that goes with their name, so that everyone sees the same one. */
export function faceFor(name: string): Face {
  const sum = [...name].reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0);
  return PLAIN_FACES.find((face) => face === name.toLowerCase()) ?? (PLAIN_FACES[sum % PLAIN_FACES.length] as Face);
}

export interface Sitter {
  name: string;
  bot?: string | null;
  face?: Face | undefined;
}

export function Portrait({
  of: { name, bot, face },
  mood = "calm",
}: {
  of: Sitter;
  mood?: keyof typeof EYES;
}): JSX.Element {
  // A later version may have faces that this one cannot draw.
  const layers = bot ? tin(name) : (CREATURES[face as Face] ?? CREATURES[faceFor(name)]);
  return (
    <svg class="portrait" data-tin={bot ? "" : undefined} data-mood={mood} viewBox="0 0 40 40" aria-hidden="true">
      {layers.map(([colour, shape]) => (
        <path fill={colour} d={shape} />
      ))}
      <path class="eyes" d={EYES[mood]} />
      {bot && <path class="mouth" d={MOUTHS[mood]} />}
    </svg>
  );
}
