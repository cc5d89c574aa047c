import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { Anchor } from "../ui/anchor.tsx";

export function TodaysPuzzle(): JSX.Element {
  const { home } = t();
  const part = (parts: Intl.DateTimeFormatOptions): string =>
    new Date().toLocaleDateString(document.documentElement.lang, parts);
  return (
    <section class="sheet todays-puzzle">
      <Anchor to="/daily">
        <span class="date">
          <small>{part({ weekday: "short" })}</small> {part({ day: "numeric" })}
        </span>{" "}
        <span>
          <b>{home.puzzle}</b> <small>{home.puzzleNote}</small>
        </span>
      </Anchor>
      <Anchor class="button" to="/puzzles">
        {home.morePuzzles}
      </Anchor>
    </section>
  );
}
