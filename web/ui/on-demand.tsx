import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Alert } from "./words.tsx";

type Load<Props> = () => Promise<ComponentType<Props>>;

/** A component whose code is fetched when it is first shown. Until it has come, or if it fails to, `standIn` is shown. */
export function ifLoaded<Props extends object>(
  load: Load<Props>,
  standIn: (hasFailed: boolean) => JSX.Element | null = () => null,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  return (props) => {
    useEffect(() => {
      load()
        .catch(() => "failed" as const)
        .then((component) => {
          loaded.value = component;
        });
    }, []);
    const Component = loaded.value;
    return Component && Component !== "failed" ? <Component {...props} /> : standIn(Component !== null);
  };
}

/** The same for a part of a screen, which says so if it fails. */
export function partOnDemand<Props extends object>(load: Load<Props>): (props: Props) => JSX.Element | null {
  return ifLoaded(load, (hasFailed) => <Alert message={hasFailed ? t().errors.offline : null} />);
}

/** The same for a whole screen. With `onGiveUp`, there is a way back if it fails. */
export function onDemand<Props extends object>(
  load: Load<Props>,
  onGiveUp?: () => void,
): (props: Props) => JSX.Element | null {
  return ifLoaded(load, (hasFailed) => {
    if (!hasFailed) return <p class="loading">{t().common.loading}</p>;
    // A browser remembers a module that failed, and after an upgrade the old one is gone, so only a reload helps.
    return (
      <p class="loading failed" role="alert">
        {t().errors.offline}
        <button type="button" class="button" onClick={() => location.reload()}>
          {t().common.retry}
        </button>
        {onGiveUp && (
          <button type="button" class="button" onClick={onGiveUp}>
            {t().common.back}
          </button>
        )}
      </p>
    );
  });
}
