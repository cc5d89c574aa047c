import type { ComponentType, JSX } from "preact";
import { type Section, t } from "../../i18n/index.ts";
import { Button, Words } from "../controls/words.tsx";
import { loadText } from "../page/language.ts";
import { useAnswer } from "./answers.ts";

function Failed({ onGiveUp }: { onGiveUp: (() => void) | undefined }): JSX.Element {
  const { errors, common } = t();
  // A browser remembers a module that failed, and after an upgrade the old one is gone, so only a reload helps.
  return (
    <p class="loading failed" role="alert">
      {errors.offline}
      <Button onClick={() => location.reload()} text={common.retry} />
      {onGiveUp && <Button onClick={onGiveUp} text={common.back} />}
    </p>
  );
}

export function Loading({ text = t().common.loading }: { text?: string | undefined }): JSX.Element {
  return (
    <p class="loading" role="status">
      <Words text={text} />
    </p>
  );
}

interface Needs {
  /** The sections of strings that it uses. */
  text?: Section[];
  /** It is a small part of a screen, and nothing stands in its place. */
  isPart?: boolean;
}

interface OnDemand<Props> {
  (props: Props & { onClose?: (() => void) | undefined }): JSX.Element | null;
  /** Fetches it before it is shown. */
  prefetch(): void;
}

/** A component whose code and strings are fetched when it is first shown. If that fails, its `onClose` is the way back. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { text = [], isPart }: Needs = {},
): OnDemand<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchAll = async (): Promise<void> => {
    [loaded] = await Promise.all([load(), loadText(text)]);
  };
  const Shown: OnDemand<Props> = (props) => {
    const { error } = useAnswer(() => (loaded ? null : fetchAll()), []);
    const Component = loaded;
    if (Component) return <Component {...props} />;
    if (isPart) return null;
    return error ? <Failed onGiveUp={props.onClose} /> : <Loading />;
  };
  Shown.prefetch = () => void fetchAll().catch(() => {});
  return Shown;
}
