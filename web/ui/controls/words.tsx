import type { JSX } from "preact";

/**
 * Text that changes. A browser that translates a page swaps its text nodes, and they are never updated again. So new
 * text gets a new element here, and whatever changes too fast for that stands under `translate={false}`.
 */
export function Words({ text }: { text: string | undefined }): JSX.Element {
  return (
    <span key={text} translate>
      {text}
    </span>
  );
}

export function Alert({ message }: { message: string | null | undefined }): JSX.Element | null {
  return message ? (
    <p class="alert" role="alert">
      <Words text={message} />
    </p>
  ) : null;
}

type ButtonProps = JSX.IntrinsicElements["button"] & { kind?: string; text?: string };

/** `kind` is its further classes, such as "primary". */
export function Button({ kind = "", text, children, ...props }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${kind}`} {...props}>
      {children ?? <Words text={text} />}
    </button>
  );
}

/** A name that may be cut short, but never in the number that tells it from another. */
export function Name({ name }: { name: string }): JSX.Element {
  const [number = ""] = / \d+$/.exec(name) ?? [];
  return (
    <bdi class="name" title={name}>
      <span>{name.slice(0, name.length - number.length)}</span>
      {number}
    </bdi>
  );
}
