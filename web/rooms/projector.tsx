/** A room or a tournament for a hall to read: how to join, the clock, the standings and the top table. */
import type { JSX } from "preact";
import type { Standings } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { roomText } from "../live/room-text.ts";
import { useWakeLock } from "../live/wake-lock.ts";
import { ErrorPage } from "../ui/error-page.tsx";
import { codeText } from "../ui/invite.tsx";
import { QrCode } from "../ui/qr.tsx";
import { Alert } from "../ui/words.tsx";
import { Clock, useSecondsLeft } from "./clock.tsx";
import { Podium } from "./podium.tsx";
import { TopTable } from "./top-table.tsx";
import { addressWarning, troubleText } from "./trouble.ts";
import { useVisit } from "./use-visit.ts";
import type { Visit } from "./visit.ts";
import "./rooms.css";
import "./projector.css";

/** As many as can be read from the back. */
const ROWS = 10;
const FEW_ARRIVALS = 20;
const ARRIVALS = 50;

function Leaders({ standings, ranked }: Standings): JSX.Element {
  const { number } = t();
  const rows = standings.slice(0, ROWS).map((row, place) => ({ ...row, place }));
  return (
    <section class="leaders" aria-label={roomText().standings}>
      {ranked === 0 && <p>{roomText().noMatchYet}</p>}
      {/* The rows keep their order in the page, so that a change of place is a slide. */}
      <ul class="rows" translate={false}>
        {rows
          .sort((a, b) => (a.player < b.player ? -1 : 1))
          .map(({ player, name, points, place }) => (
            <li key={player} style={{ "--place": place }} data-first={(place === 0 && points > 0) || undefined}>
              <span>{number(place + 1)}</span> <bdi>{name}</bdi> <b key={points}>{number(points)}</b>
            </li>
          ))}
      </ul>
      {ranked > ROWS && <p>{roomText().more(ranked - ROWS)}</p>}
    </section>
  );
}

function Arrivals({ standings, ranked }: Standings): JSX.Element {
  const shown = standings.slice(0, ARRIVALS);
  const text = roomText();
  return (
    <section class="arrivals" aria-label={t().room.players} data-many={ranked > FEW_ARRIVALS || undefined}>
      <h2>{ranked > 0 ? text.joined(ranked) : text.nobodyYet}</h2>
      <ul class="names" translate={false}>
        {shown.map(({ player, name }, index) => (
          <li key={player} data-colour={index % 8}>
            <bdi>{name}</bdi>
          </li>
        ))}
        {ranked > shown.length && <li>{text.more(ranked - shown.length)}</li>}
      </ul>
    </section>
  );
}

function Status({ visit, phase }: { visit: Visit; phase: Standings["phase"] }): JSX.Element | null {
  const seconds = useSecondsLeft(visit);
  const text = roomText();
  if (phase === "open") return null;
  return phase === "over" || seconds === 0 ? (
    <p class="status">{phase === "over" ? text.over : text.lastRounds}</p>
  ) : (
    <Clock visit={visit} />
  );
}

export function Projector({ id }: { id: string }): JSX.Element {
  const visit = useVisit(id, () => false);
  const room = visit.standings.value;
  const trouble = visit.trouble.value;
  useWakeLock(room !== null && room.phase !== "over");
  if (trouble === "noTable") return <ErrorPage message={troubleText(trouble)} />;
  if (!room) return <p class="loading">{trouble ? troubleText(trouble) : t().common.loading}</p>;

  const { phase, name, tables, standings } = room;
  const text = roomText();
  return (
    <div class="projector" data-phase={phase}>
      <header>
        <h1>
          <bdi>{name || text.tournament}</bdi>
        </h1>
        <Alert message={trouble ? troubleText(trouble) : phase === "waiting" ? addressWarning() : null} />
        <Status visit={visit} phase={phase} />
      </header>
      {phase !== "over" && (
        <section class="way-in" aria-label={text.invite}>
          <QrCode text={`${origin}/r/${id}`} />
          <p>
            <small>{text.joinAt}</small> <span dir="ltr">{location.host}/join</span>
          </p>
          <p>
            <small>{text.code}</small>{" "}
            <b dir="ltr" data-long={phase === "open" || undefined}>
              {codeText(id)}
            </b>
          </p>
        </section>
      )}
      {phase === "waiting" ? <Arrivals {...room} /> : <Leaders {...room} />}
      {phase === "over" ? (
        <main class="winners">
          <Podium standings={standings} />
        </main>
      ) : (
        phase !== "waiting" && <TopTable tables={tables} />
      )}
    </div>
  );
}
