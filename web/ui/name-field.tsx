import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { isEnter } from "./gestures.ts";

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
