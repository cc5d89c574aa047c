/** Form controls. None needs a form, which a sandboxed frame may not submit. */

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";
import { useSignal } from "@preact/signals";
import { t } from "../../i18n/index.ts";
import { isEnter } from "./gestures.ts";

interface RadioGroupProps<T> {
  label: string;
  choices: readonly T[];
  value: T | null;
  text: (choice: T) => string;
  onChange: (choice: T) => void;
  disabled?: boolean;
}

export function RadioGroup<T>({ label, choices, value, text, onChange, disabled }: RadioGroupProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend>{label}</legend>
      <div>
        {choices.map((choice) => (
          <label data-chosen={choice === value || undefined}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            {text(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
  disabled?: boolean;
}

export function Toggle({ label, value, onChange, disabled }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      {label}
      <input type="checkbox" checked={value} disabled={disabled} onChange={() => onChange(!value)} />
    </label>
  );
}

export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

interface Props {
  name: string;
  onChange: (name: string) => void;
  onEnter?: () => void;
}

/** A name that is changed on Enter or on leaving the field. An empty one is no change. */
export function NameField({ name, onChange, onEnter }: Props): JSX.Element {
  const typed = useSignal<string | null>(null);
  const commit = (): void => {
    const wanted = typed.value?.trim();
    typed.value = null;
    if (wanted && wanted !== name) onChange(wanted);
  };
  return (
    <label class="field">
      {t().common.yourName}
      <input
        dir="auto"
        autocomplete="nickname"
        maxLength={200}
        value={typed.value ?? name}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
        onBlur={commit}
        onKeyDown={(event) => {
          if (!isEnter(event)) return;
          commit();
          onEnter?.();
        }}
      />
    </label>
  );
}
