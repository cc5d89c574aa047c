import { signal } from "@preact/signals";

/** Not every browser will try a module again, but those that will should be asked. */
const RETRY_MS = 10_000;

export interface Lazy<Module> {
  /** Undefined until it has come. The first call fetches it, and whatever made a call is worked out again then. */
  get(): Module | undefined;
  fetch(): Promise<void>;
}

/** Code that only some players need, and without which play goes on. So a failure to fetch it goes unsaid. */
export function lazy<Module>(load: () => Promise<Module>): Lazy<Module> {
  const module = signal<Module>();
  let fetching: Promise<void> | undefined;
  const keep = (loaded: Module): void => {
    module.value = loaded;
  };
  const forget = (): void => {
    fetching = undefined;
  };
  const fetch = (): Promise<void> => (fetching ??= load().then(keep, () => void setTimeout(forget, RETRY_MS)));
  return {
    fetch,
    get() {
      void fetch();
      return module.value;
    },
  };
}
