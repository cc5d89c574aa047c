import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n/index.ts";

/** A component whose code is fetched when it is first shown. With `onGiveUp`, there is a way back if that fails. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  onGiveUp?: () => void,
): (props: Props) => JSX.Element {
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
    if (Component === null) return <p class="loading">{t().common.loading}</p>;
    if (Component !== "failed") return <Component {...props} />;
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
  };
}
