import type { JSX } from "preact";
import { MAX_PLAYERS, MIN_PLAYERS, MODES, OPENINGS, PACE_NAMES } from "../../../worker/game/engine/index.ts";
import { MAX_WINS_NEEDED } from "../../../worker/game/protocol/vocabulary.ts";
import type { Options } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import { RadioGroup, Toggle } from "./choices.tsx";
import { range } from "./fields.tsx";

export type EditableOptions = Pick<Options, "mode" | "pace" | "seats" | "winsNeeded" | "opening" | "hints">;

interface Props<Fields extends keyof EditableOptions> {
  options: Pick<EditableOptions, Fields>;
  onChange: (changes: Partial<EditableOptions>) => void;
}

export function PaceAndMode({ options, onChange }: Props<"pace" | "mode">): JSX.Element {
  const text = t("help").optionsForm;
  const { paces, modes } = t().options;
  return (
    <>
      <RadioGroup
        label={text.pace}
        choices={PACE_NAMES}
        value={typeof options.pace === "string" ? options.pace : null}
        text={(pace) => paces[pace]}
        onChange={(pace) => onChange({ pace })}
      />
      <RadioGroup
        label={text.mode}
        choices={MODES}
        value={options.mode}
        text={(mode) => modes[mode]}
        onChange={(mode) => onChange({ mode })}
      />
    </>
  );
}

export function OptionsForm(props: Props<keyof EditableOptions> & { disabled?: boolean }): JSX.Element {
  const { options, onChange } = props;
  const text = t("help").optionsForm;
  const { number } = t();
  return (
    <fieldset class="stack" disabled={props.disabled}>
      <PaceAndMode {...props} />
      <RadioGroup
        label={text.seats}
        choices={range(MIN_PLAYERS, MAX_PLAYERS)}
        value={options.seats}
        text={number}
        onChange={(seats) => onChange({ seats })}
      />
      <RadioGroup
        label={text.winsNeeded}
        choices={range(1, MAX_WINS_NEEDED)}
        value={options.winsNeeded}
        text={number}
        onChange={(winsNeeded) => onChange({ winsNeeded })}
      />
      <RadioGroup
        label={text.opening}
        choices={OPENINGS}
        value={options.opening}
        text={(opening) => text.openings[opening]}
        onChange={(opening) => onChange({ opening })}
      />
      <Toggle label={text.hints} value={options.hints} onChange={(hints) => onChange({ hints })} />
    </fieldset>
  );
}
