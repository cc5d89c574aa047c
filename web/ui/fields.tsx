/** Form controls. None needs a form, which a sandboxed frame may not submit. */
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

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
