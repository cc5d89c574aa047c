import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n/index.ts";
import { Anchor } from "./anchor.tsx";
import { Freighter } from "./freighter.tsx";
import { Page } from "./page.tsx";

/** A table, round or page that is not there: says why, and offers a new game. */
export function ErrorPage({ message, children }: { message: string; children?: ComponentChildren }): JSX.Element {
  const { errors } = t();
  return (
    <Page name="centred">
      <Freighter load={0} />
      <h1>{errors.closedTitle}</h1>
      <p>{message}</p>
      <Anchor class="button primary" to="/">
        {errors.newGame}
      </Anchor>
      {children}
    </Page>
  );
}
