import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { ROOM_LIMITS } from "../../worker/game/protocol/limits.ts";
import { PERIODS } from "../../worker/game/protocol/vocabulary.ts";
import { api } from "../app/api.ts";
import type { Period, RoomState, Standing, Standings } from "../client/index.ts";
import { isolated, t } from "../i18n/index.ts";
import { roomText } from "../live/room-text.ts";
import { RadioGroup } from "../ui/fields.tsx";
import { IconButton } from "../ui/icon.tsx";
import { useLatestAnswer } from "../ui/latest-answer.ts";
import { Alert } from "../ui/words.tsx";
import { ConfirmRemoval } from "./organiser.tsx";
import type { Visit } from "./visit.ts";

const FIRST_ROWS = 10;

interface Props {
  visit: Visit;
  live: Standings & Partial<RoomState>;
  organiser: string | undefined;
}

/** The socket brings this month's first hundred. Anything else is fetched, and is as of that moment. */
export function StandingsSheet({ visit, live, organiser }: Props): JSX.Element {
  const period = useSignal<Period>("month");
  const showsAll = useSignal(false);
  const fetched = useSignal<Standings | null>(null);
  const removing = useSignal<Standing | null>(null);
  const isLive = period.value === "month" && (!showsAll.value || live.ranked <= live.standings.length);
  const query = { period: period.value, top: ROOM_LIMITS.keptStandings };
  const failure = useLatestAnswer(
    () => (isLive || removing.value ? null : api.getStandings(visit.id, query)),
    (answer) => {
      fetched.value = answer;
    },
    [isLive, period.value, removing.value, live.phase],
  );

  const { standings, ranked } = (isLive ? null : fetched.value) ?? live;
  const { you, phase } = live;
  const top = standings
    .slice(0, showsAll.value ? undefined : FIRST_ROWS)
    .map((row, index) => ({ ...row, place: index + 1 }));
  const rows = you && isLive && you.place > top.length ? [...top, you] : top;
  const text = roomText();
  const { number, room } = t();
  const remove = (row: Standing | null) => (): void => {
    removing.value = row;
  };
  return (
    <section class="sheet stack">
      <h2>{phase === "over" ? text.over : text.standings}</h2>
      {phase === "open" && (
        <RadioGroup
          label={text.period}
          choices={PERIODS}
          value={period.value}
          text={(name) => text.periods[name]}
          onChange={(name) => {
            period.value = name;
          }}
        />
      )}
      {rows.length === 0 ? (
        <p class="muted">{phase === "open" ? text.noMatchYet : text.nobodyYet}</p>
      ) : (
        <table class="standings">
          <thead>
            <tr>
              {Object.values(text.columns).map((column) => (
                <th scope="col">{column}</th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {rows.map((row) => (
              <tr key={row.player} aria-current={row.player === you?.player || undefined}>
                <td>{number(row.place)}</td>
                <th scope="row">
                  <bdi>{row.name}</bdi>
                  {organiser && (
                    <IconButton icon="close" label={room.remove(isolated(row.name))} onClick={remove(row)} />
                  )}
                </th>
                <td>{number(row.rounds)}</td>
                <td>{number(row.points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Alert message={failure} />
      {ranked > 0 && (
        <div class="row">
          {ranked > top.length && (
            <button
              type="button"
              class="button"
              onClick={() => {
                showsAll.value = true;
              }}
            >
              {text.showAll(ranked)}
            </button>
          )}
          {phase !== "waiting" && (
            <a class="button" href={`/api/v1/rooms/${visit.id}/standings.csv?period=${period.value}`} download>
              {text.csv}
            </a>
          )}
        </div>
      )}
      <small>{text.scoring}</small>
      {organiser && removing.value && (
        <ConfirmRemoval visit={visit} organiser={organiser} row={removing.value} onClose={remove(null)} />
      )}
    </section>
  );
}
