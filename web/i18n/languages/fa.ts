/** Persian. It is model-written, and has not been reviewed by a native speaker. */
import type { Text, TextOnDemand } from "../en.ts";
import { embed } from "./fa/embed.ts";
import { lessons } from "./fa/lessons.ts";
import { matches } from "./fa/matches.ts";
import { optionsForm } from "./fa/options-form.ts";
import { profile } from "./fa/profile.ts";
import { puzzles } from "./fa/puzzles.ts";
import { replay } from "./fa/replay.ts";
import { rooms } from "./fa/rooms.ts";
import { rules } from "./fa/rules.ts";
import { site } from "./fa/site.ts";
import { snippet } from "./fa/snippet.ts";
import { table } from "./fa/table.ts";

const fa: Text & TextOnDemand = {
  ...site,
  ...table,
  optionsForm,
  matches,
  lessons,
  rules,
  profile,
  puzzles,
  replay,
  snippet,
  embed,
  rooms,
};

export default fa;
