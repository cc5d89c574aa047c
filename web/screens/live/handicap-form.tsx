import type { JSX } from "preact";
import { isolated, nameOf, t } from "../../i18n/index.ts";
import type { Stay } from "../../session/stay.ts";
import { RadioGroup, Toggle } from "../../ui/controls/choices.tsx";
import { range } from "../../ui/controls/fields.tsx";

/** For the host: each seat's head start, and each person's hints. */
export function HandicapForm({ stay }: { stay: Stay }): JSX.Element {
  const { seats, options } = stay.controller.store.state.value;
  const text = t("ending");
  return (
    <div class="stack">
      <small>{text.handicapNote}</small>
      {seats.map((view, seat) => {
        const name = isolated(nameOf(view));
        const { headStart: wins = 0, hints = false } = view;
        return (
          <div key={`${seat} ${name}`}>
            {options.winsNeeded > 1 && (
              <RadioGroup
                label={text.headStartOf(name)}
                choices={range(0, options.winsNeeded - 1)}
                value={wins}
                text={t().number}
                onChange={(wins) => stay.send({ type: "handicap", seat, wins })}
              />
            )}
            {!view.bot && options.hints && (
              <Toggle
                label={text.hintsFor(name)}
                value={hints}
                onChange={(hints) => stay.send({ type: "handicap", seat, wins, hints })}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
