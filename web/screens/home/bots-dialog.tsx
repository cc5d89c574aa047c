import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { MAX_PLAYERS } from "../../../worker/game/engine/index.ts";
import { LEVELS } from "../../../worker/game/protocol/vocabulary.ts";
import type { Level } from "../../client/index.ts";
import { api, host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { RadioGroup, range } from "../../ui/controls/fields.tsx";
import { type EditableOptions, PaceAndMode } from "../../ui/controls/options-form.tsx";
import { Alert } from "../../ui/controls/words.tsx";
import { useTask } from "../../ui/loading/answers.ts";

interface Match extends Pick<EditableOptions, "pace" | "mode"> {
  level: Level;
  opponents: number;
}

export function BotsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const match = useSignal<Match>({ level: "easy", opponents: 1, pace: "standard", mode: "realtime" });
  const change = (changes: Partial<Match>): void => {
    match.value = { ...match.value, ...changes };
  };
  const task = useTask();
  const { level, opponents, pace, mode } = match.value;
  const { home, options, common, number } = t();
  const play = (): Promise<void> =>
    task.run(
      () => api().createTable({ seats: opponents + 1, bots: Array(opponents).fill(level), pace, mode }),
      ({ id }) => host().navigate(`/t/${id}?start`),
    );
  return (
    <Dialog title={home.bots} onClose={onClose}>
      <div class="stack">
        <RadioGroup
          label={t().optionsForm.level}
          choices={LEVELS}
          value={level}
          text={(level) => options.levels[level]}
          onChange={(level) => change({ level })}
        />
        <RadioGroup
          label={t().optionsForm.opponents}
          choices={range(1, MAX_PLAYERS - 1)}
          value={opponents}
          text={number}
          onChange={(opponents) => change({ opponents })}
        />
        <PaceAndMode options={match.value} onChange={change} />
        <Alert message={task.error} />
        <button type="button" class="button primary" aria-busy={task.busy} onClick={play}>
          {common.play}
        </button>
      </div>
    </Dialog>
  );
}
