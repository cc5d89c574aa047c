/** Persian. It is model-written, and has not been reviewed by a native speaker. */
import type { Text, TextOnDemand } from "../en.ts";
import { lessons } from "./fa/lessons.ts";
import { profile } from "./fa/profile.ts";
import { rules } from "./fa/rules.ts";
import { site } from "./fa/site.ts";
import { table } from "./fa/table.ts";

const fa: Text & TextOnDemand = { ...site, ...table, lessons, rules, profile };

export default fa;
