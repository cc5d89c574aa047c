import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ROOM_LIMITS } from "../../worker/game/protocol/limits.ts";
import { DEFAULT_MINUTES, DEFAULT_OPTIONS } from "../../worker/game/protocol/vocabulary.ts";
import { api } from "../app/api.ts";
import { navigate } from "../app/router.ts";
import type { Options } from "../client/index.ts";
import { describeOptions, t } from "../i18n/index.ts";
import { roomText } from "../live/room-text.ts";
import { Anchor } from "../ui/anchor.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { RadioGroup } from "../ui/fields.tsx";
import { codeText } from "../ui/invite.tsx";
import { OptionsForm } from "../ui/options-form.tsx";
import { useTask } from "../ui/task.ts";
import { useWhileShown } from "../ui/while-shown.ts";
import { Alert, Words } from "../ui/words.tsx";
import { keepKey, organised } from "./organiser-keys.ts";

const LENGTHS = [5, 10, 15, 20, 30, 45, 60, 90];

interface Plan {
  name: string;
  minutes: number;
  options: Options;
}

export function NewTournament({ onClose }: { onClose: () => void }): JSX.Element {
  const plan = useSignal<Plan>({ name: "", minutes: DEFAULT_MINUTES, options: { ...DEFAULT_OPTIONS, winsNeeded: 1 } });
  const change = (changes: Partial<Plan>): void => {
    plan.value = { ...plan.value, ...changes };
  };
  const task = useTask();
  const goTo = useWhileShown(navigate);
  const { name, minutes, options } = plan.value;
  const create = async (): Promise<void> => {
    const { id, organiser } = await api.createTournament(plan.value);
    keepKey({ id, name, key: organiser });
    goTo(`/r/${id}`);
  };
  const text = roomText();
  const { home, room, number } = t();
  return (
    <Dialog title={home.tournament} onClose={onClose}>
      <div class="stack">
        <label class="field">
          {text.title}
          <input
            dir="auto"
            placeholder={text.titleHint}
            maxLength={ROOM_LIMITS.tournamentNameLength}
            value={name}
            onInput={({ currentTarget }) => change({ name: currentTarget.value })}
          />
        </label>
        <RadioGroup
          label={text.length}
          choices={LENGTHS}
          value={minutes}
          text={number}
          onChange={(minutes) => change({ minutes })}
        />
        <details>
          <summary>
            {room.options}{" "}
            <small>
              <Words text={describeOptions(options)} />
            </small>
          </summary>
          <OptionsForm options={options} onChange={(changes) => change({ options: { ...options, ...changes } })} />
        </details>
        <Alert message={task.error} />
        <button type="button" class="button primary" aria-busy={task.busy} onClick={() => task.run(create)}>
          {text.create}
        </button>
        {organised.value.length > 0 && (
          <details>
            <summary>{text.yours}</summary>
            <div class="row">
              {organised.value.map(({ id, name }) => (
                <Anchor key={id} class="button" to={`/r/${id}`}>
                  <bdi>{name || codeText(id)}</bdi>
                </Anchor>
              ))}
            </div>
          </details>
        )}
      </div>
    </Dialog>
  );
}
