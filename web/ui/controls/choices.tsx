import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./choices.css";

interface RadioGroupProps<T> {
  label: string;
  choices: readonly T[];
  value: T | null;
  text: (choice: T) => ComponentChildren;
  onChange: (choice: T) => void;
}

export function RadioGroup<T>({ label, choices, value, text, onChange }: RadioGroupProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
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
}

export function Toggle({ label, value, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      {label}
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
    </label>
  );
}
