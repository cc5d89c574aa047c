/** Fields to type in. None needs a form, which a sandboxed frame may not submit. */

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { isEnter } from "./gestures.ts";
import { Alert, Button } from "./words.tsx";

export function range(min: number, max: number): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

interface Props {
  name: string;
  onChange: (name: string) => void;
  onEnter?: () => void;
}

/** A name that is changed on Enter, on leaving the field, or at once by a form filler. An empty one is no change. */
export function NameField({ name, onChange, onEnter }: Props): JSX.Element {
  const typed = useSignal<string | null>(null);
  const commit = (): void => {
    const wanted = typed.value?.trim();
    typed.value = null;
    if (wanted && wanted !== name) onChange(wanted);
  };
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    typed.value = currentTarget.value;
    if (currentTarget !== document.activeElement) commit();
  };
  return (
    <label class="field">
      {t().common.yourName}
      <input
        dir="auto"
        autocomplete="nickname"
        maxLength={200}
        value={typed.value ?? name}
        onInput={take}
        onChange={take}
        onFocus={({ currentTarget }) => currentTarget.select()}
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

interface CodeFieldProps {
  label: string;
  hint?: string;
  verb: string;
  typed: Signal<string>;
  task: { busy: boolean; error: string | null };
  disabled: boolean;
  onSubmit: () => void;
  children?: ComponentChildren;
}

/** For a code or a link, with its button. */
export function CodeField({
  label,
  hint,
  verb,
  typed,
  task,
  disabled,
  onSubmit,
  children,
}: CodeFieldProps): JSX.Element {
  return (
    <div class="field-row">
      <Alert message={task.error} />
      <label class="field">
        {label}
        <input
          dir="auto"
          placeholder={hint}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
          onKeyDown={(event) => isEnter(event) && onSubmit()}
        />
      </label>
      <Button text={verb} aria-busy={task.busy} disabled={disabled} onClick={onSubmit} />
      {children}
    </div>
  );
}
