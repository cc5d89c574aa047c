/** A room's own page: a way to play, the standings, and its tables. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { identity, rename } from "../app/identity.ts";
import { signInSite } from "../app/member.ts";
import { embedded } from "../app/router.ts";
import { needsShortLesson } from "../app/settings.ts";
import type { RoomState, Standings, Summary } from "../client/index.ts";
import { describeOptions, isolated, t } from "../i18n/index.ts";
import { roomText } from "../live/room-text.ts";
import { Invite } from "../ui/invite.tsx";
import { NameField } from "../ui/name-field.tsx";
import { GuideLink, Page, PuzzleOffer } from "../ui/page.tsx";
import { Alert, Words } from "../ui/words.tsx";
import { Clock, useSecondsLeft } from "./clock.tsx";
import { OrganiserPanel } from "./organiser.tsx";
import { keyOf, takeKeyFromAddress } from "./organiser-keys.ts";
import { Podium } from "./podium.tsx";
import { StandingsSheet } from "./standings.tsx";
import { addressWarning, troubleText } from "./trouble.ts";
import { keptSeatIn, type Visit } from "./visit.ts";
import "./rooms.css";

interface Props {
  visit: Visit;
  standings: Standings & Partial<RoomState>;
  mayRename: boolean;
}

/** Where the reader stands, and the one thing for them to do next. */
function NextStep({
  visit,
  standings: { phase, you, ranked, standings, membersOf },
  mayRename,
}: Props): JSX.Element | null {
  const isTimeUp = useSecondsLeft(visit) === 0 && phase === "running";
  const text = roomText();
  const { common, home } = t();
  const place = you && phase !== "waiting" && (
    <p class="own-place">
      <b>
        <Words text={(phase === "over" ? text.finalPlace : text.yourPlace)(you.place, ranked)} />
      </b>{" "}
      <Words text={text.points(you.points)} />
    </p>
  );
  if (phase === "over" || isTimeUp) {
    return (
      <>
        {!isTimeUp && !you && <p>{text.isOver}</p>}
        {isTimeUp ? <p role="status">{text.lastRounds}</p> : <Podium standings={standings} />}
        {place}
      </>
    );
  }
  const site = signInSite({ membersOf });
  if (site) return <p>{text.signIn(isolated(site))}</p>;
  const nameField = mayRename && !membersOf && (
    <NameField
      name={identity().name}
      onChange={(name) => {
        rename(name);
        if (visit.asking.value) visit.play();
      }}
      onEnter={() => visit.play()}
    />
  );
  if (!visit.asking.value) {
    const verb = phase === "open" ? common.play : you ? text.resume : text.join;
    return (
      <>
        {place}
        {you && phase === "running" && <p>{text.paused}</p>}
        {nameField}
        <button
          key="play"
          type="button"
          class={keyOf(visit.id) ? "button" : "button primary"}
          onClick={() => visit.play()}
        >
          <Words text={keptSeatIn(visit.id) ? home.backToMatch : verb} />
        </button>
      </>
    );
  }
  return (
    <>
      {place}
      <p role="status" aria-busy={phase !== "waiting"}>
        <Words text={{ open: home.finding, waiting: text.youAreIn, running: text.nextTable }[phase]} />
      </p>
      {mayRename && you && phase === "waiting" && you.name !== identity().name && (
        <>
          <Alert message={text.replaced(isolated(you.name))} />
          {nameField}
        </>
      )}
      <div class="row">
        {phase === "waiting" && (
          <>
            <GuideLink to="learn" class={needsShortLesson() ? "button lesson-offer" : "button"} keepSeat>
              {needsShortLesson() ? common.shortLesson : common.learn}
            </GuideLink>
            <PuzzleOffer />
          </>
        )}
        <button key="stop" type="button" class="button" onClick={() => visit.stop()}>
          <Words text={phase === "open" ? common.cancel : text.pause} />
        </button>
      </div>
    </>
  );
}

function TableRow({ visit, table: { id, seats } }: { visit: Visit; table: Summary }): JSX.Element {
  const people = seats.filter(({ bot }) => bot === null).map(({ name }) => isolated(name));
  const bots = seats.length - people.length;
  const { list, common } = t();
  return (
    <li>
      <p>
        <Words text={list([...people, ...(bots > 0 ? [roomText().bots(bots)] : [])])} />
      </p>
      <button type="button" class="button" onClick={() => visit.goTo(id, true)}>
        {common.watch}
      </button>
    </li>
  );
}

export function RoomPage(props: Props): JSX.Element {
  const { visit, standings } = props;
  const { id } = visit;
  const { name, phase, options, minutes, present, ranked, tables } = standings;
  useEffect(() => {
    const take = (): void => takeKeyFromAddress(id, name);
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, [id]);
  const organiser = keyOf(id);
  const trouble = visit.trouble.value;
  const text = roomText();
  const facts = [
    phase === "open" ? text.present(present) : text.joined(ranked),
    ...(minutes === undefined ? [] : [text.minutes(minutes)]),
  ];
  return (
    <Page name="standings" keepSeat>
      <header class="room-title">
        <h1>
          <bdi>{name || text.tournament}</bdi>
        </h1>
        {phase === "running" && <Clock visit={visit} />}
        <p class="muted">
          <Words text={`${t().list(facts)} (${describeOptions(options)})`} />
        </p>
      </header>
      <div class="stack">
        <Alert message={trouble && troubleText(trouble)} />
        {organiser && <OrganiserPanel visit={visit} organiser={organiser} />}
        <section class="sheet stack next">
          <NextStep {...props} />
        </section>
        {organiser && phase !== "over" && <Invitation id={id} />}
      </div>
      <div class="stack">
        <StandingsSheet visit={visit} live={standings} organiser={organiser} />
        {tables.length > 0 && (
          <section class="sheet">
            <h2>{text.tables}</h2>
            <ul class="listing">
              {tables.map((table, row) => (
                // A row that moves is made anew, so that its button is guarded like any that has just appeared.
                <TableRow key={`${row} ${table.id}`} visit={visit} table={table} />
              ))}
            </ul>
          </section>
        )}
        {!organiser && !embedded && phase !== "over" && <Invitation id={id} />}
      </div>
    </Page>
  );
}

function Invitation({ id }: { id: string }): JSX.Element {
  const text = roomText();
  return (
    <section class="sheet">
      <h2>{text.invite}</h2>
      <Alert message={addressWarning()} />
      <Invite id={id} url={`${origin}/r/${id}`} label={text.link} />
    </section>
  );
}
