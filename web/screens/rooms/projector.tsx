/** A room or a tournament for a hall to read: how to join, the clock, the standings and the top table. */

import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Standings } from "../../client/index.ts";
import { host, urlOf } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { RoomStay } from "../../session/room-stay.ts";
import { QrCode } from "../../ui/art/qr.tsx";
import { Alert } from "../../ui/controls/words.tsx";
import { Loading } from "../../ui/loading/on-demand.tsx";
import { ErrorPage } from "../../ui/page/page.tsx";
import { codeText } from "../../ui/page/sharing.tsx";
import { useWakeLock } from "../../ui/page/wake-lock.ts";
import { Podium } from "./standings.tsx";
import { addressWarning, Clock, troubleText, useSecondsLeft } from "./status.tsx";
import { TopTable } from "./top-table.tsx";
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
    <section class="leaders" aria-label={t("rooms").standings}>
      {ranked === 0 && <p>{t("rooms").noMatchYet}</p>}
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
      {ranked > ROWS && <p>{t("rooms").more(ranked - ROWS)}</p>}
    </section>
  );
}

function Arrivals({ standings, ranked }: Standings): JSX.Element {
  const shown = standings.slice(0, ARRIVALS);
  const text = t("rooms");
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

function Status({ stay, phase }: { stay: RoomStay; phase: Standings["phase"] }): JSX.Element | null {
  const seconds = useSecondsLeft(stay);
  const text = t("rooms");
  if (phase === "open") return null;
  return phase === "over" || seconds === 0 ? (
    <p class="status">{phase === "over" ? text.over : text.lastRounds}</p>
  ) : (
    <Clock stay={stay} />
  );
}

export function Projector({ id }: { id: string }): JSX.Element {
  const stay = useMemo(() => new RoomStay(id), []);
  useEffect(() => () => stay.close(), []);
  const room = stay.standings.value;
  const trouble = stay.trouble.value;
  useWakeLock(room !== null && room.phase !== "over");
  if (trouble === "noTable") return <ErrorPage message={troubleText(trouble)} />;
  if (!room) return <Loading text={trouble ? troubleText(trouble) : undefined} />;

  const { phase, name, tables, standings } = room;
  const text = t("rooms");
  return (
    <div class="projector" data-phase={phase}>
      <header>
        <h1>
          <bdi>{name || text.tournament}</bdi>
        </h1>
        <Alert message={trouble ? troubleText(trouble) : phase === "waiting" ? addressWarning() : null} />
        <Status stay={stay} phase={phase} />
      </header>
      {phase !== "over" && (
        <section class="way-in" aria-label={text.invite}>
          <QrCode text={urlOf(`/r/${id}`)} />
          <p>
            <small>{text.joinAt}</small> <span dir="ltr">{host().address.peek().host}/join</span>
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
