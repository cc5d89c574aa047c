import { signal, untracked } from "@preact/signals";
import { isBusy } from "../../../worker/game/engine/index.ts";
import { secureRandom } from "../../../worker/game/protocol/ids.ts";
import type { StageBest } from "../../../worker/game/protocol/progress.ts";
import type { State } from "../../client/index.ts";
import { keepNewTable, LocalMatch } from "../../session/local-match.ts";
import { sendProgress } from "../../session/profile.ts";
import { forgetTable, keptStage } from "../../storage/local-tables.ts";
import { addProgress, progress } from "../../storage/progress.ts";
import { stageTable } from "./deal.ts";
import { starsFor, type Tally, tallyOf } from "./goals.ts";
import { STAGES, type Stage } from "./stages.ts";

export interface Verdict {
  /** None if the stage was not passed. */
  stars: number;
  tally: Tally;
  /** The player's best at this stage until now. */
  before: StageBest | undefined;
}

/** One try at a stage. It takes up the kept table, if that is this stage's. */
export class Attempt {
  readonly number: number;
  readonly stage: Stage;
  readonly id: string;
  readonly link: LocalMatch;
  readonly moves = signal(0);
  readonly verdict = signal<Verdict | null>(null);
  /** What has been done already in this visit to the stage, which another try does not repeat. */
  readonly done: { briefing: boolean; search: boolean };
  readonly #onTaken: () => void;

  constructor(number: number, onTaken: () => void, done = { briefing: false, search: false }) {
    const stage = STAGES[number - 1] as Stage;
    const table = untracked(() => {
      const kept = keptStage.table.value;
      return kept?.id.startsWith(`${number}-`)
        ? kept
        : keepNewTable(keptStage, (id) => stageTable(stage, `${number}-${id}`, secureRandom, Date.now()));
    });
    this.number = number;
    this.stage = stage;
    this.id = table.id;
    this.done = done;
    this.#onTaken = onTaken;
    this.link = untracked(() => new LocalMatch(table, keptStage, onTaken));
    this.link.on("state", (state) => void this.#follow(state));
  }

  /** The link is closed first, or it would think that another tab had taken its table. */
  discard(): void {
    this.link.close();
    forgetTable(keptStage);
  }

  again(): Attempt {
    this.discard();
    return new Attempt(this.number, this.#onTaken, { ...this.done, briefing: true });
  }

  async #follow({ phase, windows }: State): Promise<void> {
    const { goals } = this.stage;
    const [kind, figure = 0] = goals[0];
    const before = progress().stages[this.number];
    if (phase === "playing" && kind === "moves") {
      const tally = tallyOf(this.link.played);
      this.moves.value = tally.moves;
      // The last move that was allowed has not gone out, so there is nothing left to play for.
      if (tally.moves >= figure && !isBusy(windows, 0)) this.verdict.value ??= { stars: 0, tally, before };
    }
    if (phase !== "matchOver") return;
    const record = await this.link.record(1);
    const [stars, tally] = [starsFor(goals, record), tallyOf(record)];
    this.verdict.value ??= { stars, tally, before };
    if (stars === 0) return;
    const best = { stars, biggest: tally.cargo, quickestMs: Math.round(1_000 * tally.seconds) };
    addProgress({ stages: { [this.number]: best } });
    await sendProgress();
  }
}

/** So that the stage is dealt afresh when it is next chosen. */
export function forgetFinishedStage(): void {
  if (keptStage.table.value?.phase === "matchOver") forgetTable(keptStage);
}
