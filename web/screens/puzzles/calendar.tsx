import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { dateOfDay, dayNumber, weekdayOf } from "../../../worker/game/puzzles/dates.ts";
import { t } from "../../i18n/index.ts";
import { wasSolvedOnTime } from "../../storage/progress.ts";
import { IconButton } from "../../ui/art/icon.tsx";
import { range } from "../../ui/controls/fields.tsx";
import { dateText, dayOf, today } from "./days.ts";

const DAYS = 35;

interface CalendarProps {
  chosen: string;
  onChoose: (date: string) => void;
}

function DayButton({ date, chosen, onChoose }: CalendarProps & { date: string }): JSX.Element {
  const { solved, onTime, wrong, hints } = dayOf(date);
  const mark =
    onTime || wasSolvedOnTime(dayNumber(date)) ? "onTime" : solved ? "late" : wrong + hints > 0 ? "tried" : undefined;
  const name = dateText(date, { weekday: "long", day: "numeric", month: "long" });
  const day = dateText(date, { day: "numeric" });
  return (
    <button
      type="button"
      disabled={date > today()}
      data-mark={mark}
      aria-current={date === chosen ? "date" : undefined}
      aria-label={mark ? `${name}: ${t("puzzles").marks[mark]}` : name}
      onClick={() => onChoose(date)}
    >
      {day === t().number(1) && <span>{dateText(date, { month: "short" })}</span>}
      {day}
    </button>
  );
}

/** Five weeks at a time. It goes by weeks so that it suits any calendar's months. */
export function Calendar(props: CalendarProps): JSX.Element {
  const lastDay = dayNumber(today()) + ((t().firstWeekday + 6 - weekdayOf(today())) % 7);
  const page = useSignal(Math.floor((lastDay - dayNumber(props.chosen)) / DAYS));
  const dates = range(1, DAYS).map((day) => dateOfDay(lastDay - (page.value + 1) * DAYS + day));
  const months = [dates[0], dates.at(-1)].map((date = "") => dateText(date, { month: "short", year: "numeric" }));
  const text = t("puzzles");
  return (
    <div class="calendar">
      <p data-repeats>
        <IconButton icon="back" label={text.earlier} onClick={() => page.value++} />
        <b aria-live="polite">{months.join(" – ")}</b>
        {page.value > 0 && <IconButton icon="forward" label={text.later} onClick={() => page.value--} />}
      </p>
      {dates.slice(0, 7).map((date) => (
        <small aria-hidden="true">{dateText(date, { weekday: "narrow" })}</small>
      ))}
      {dates.map((date) => (
        <DayButton key={date} date={date} {...props} />
      ))}
    </div>
  );
}
