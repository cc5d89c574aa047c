/** Choosing when a tournament starts, in the organiser's own time. */

import type { JSX } from "preact";
import { REPEATS } from "../../../worker/game/protocol/vocabulary.ts";
import { ROOM_WAITS } from "../../../worker/game/protocol/waits.ts";
import type { Repeat, TimeRequest } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import { startText } from "../page/starts.tsx";
import { RadioGroup } from "./choices.tsx";

const HOUR_MS = 3_600_000;

export interface ChosenTime {
  /** As the field has it, such as "2027-03-12T20:00". It is empty until it is whole. */
  local: string;
  repeat: Repeat | "once";
}

/** With no time given, it is the next whole hour but one. */
export function chosenTime(at = new Date(Date.now() + 2 * HOUR_MS).setMinutes(0, 0, 0), repeat?: Repeat): ChosenTime {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return { local: shifted.toISOString().slice(0, "2027-03-12T20:00".length), repeat: repeat ?? "once" };
}

/** The request for it, or else why there can be none. */
export function timeRequest({ local, repeat }: ChosenTime): TimeRequest | string {
  const startsAt = new Date(local).getTime();
  const { badTime } = t("rooms").schedule;
  if (!(startsAt > Date.now() && startsAt < Date.now() + ROOM_WAITS.furthestStartMs)) return badTime;
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return repeat === "once" ? { startsAt } : { startsAt, repeat, timeZone };
}

export function TimeForm({
  value,
  onChange,
}: {
  value: ChosenTime;
  onChange: (time: ChosenTime) => void;
}): JSX.Element {
  const text = t("rooms").schedule;
  const at = new Date(value.local).getTime();
  return (
    <>
      <label class="field">
        {text.dateAndTime}
        <input
          type="datetime-local"
          value={value.local}
          onInput={({ currentTarget }) => onChange({ ...value, local: currentTarget.value })}
        />
        {/* The field is in the browser's language and calendar, which may not be the page's. */}
        {at > 0 && startText(at)}
      </label>
      <RadioGroup
        label={text.repeat}
        choices={["once", ...REPEATS] as const}
        value={value.repeat}
        text={(repeat) => text.repeats[repeat]}
        onChange={(repeat) => onChange({ ...value, repeat })}
      />
    </>
  );
}
