import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { api } from "../app/api.ts";
import { pastMatches } from "../app/history.ts";
import { identity, rename } from "../app/identity.ts";
import { quickTable } from "../app/quick-play.ts";
import { knownRating } from "../app/rating.ts";
import { navigate } from "../app/router.ts";
import { needsShortLesson } from "../app/settings.ts";
import type { Link } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { Anchor } from "../ui/anchor.tsx";
import { HarbourScene } from "../ui/harbour-scene.tsx";
import { NameField } from "../ui/name-field.tsx";
import { ifLoaded, partOnDemand } from "../ui/on-demand.tsx";
import { Page } from "../ui/page.tsx";
import { useTask } from "../ui/task.ts";
import { useWhileShown } from "../ui/while-shown.ts";
import { Alert, Words } from "../ui/words.tsx";
import { JoinByCode } from "./join-by-code.tsx";
import { PublicTables } from "./public-tables.tsx";
import { TodaysPuzzle } from "./todays-puzzle.tsx";
import { WayBack } from "./way-back.tsx";
import "./home.css";

const RecentMatches = ifLoaded(async () => (await import("./recent-matches.tsx")).RecentMatches);

const DIALOGS = {
  bots: partOnDemand(async () => (await import("./bots-dialog.tsx")).BotsDialog),
  tournament: partOnDemand(async () => (await import("../rooms/new-tournament.tsx")).NewTournament),
};

export function Home(): JSX.Element {
  const dialog = useSignal<keyof typeof DIALOGS | null>(null);
  const show = (name: typeof dialog.value) => (): void => {
    dialog.value = name;
  };
  const Dialog = dialog.value && DIALOGS[dialog.value];
  const task = useTask();
  const goTo = useWhileShown(navigate);
  const chosen = useSignal<string | null>(null);
  const sitAt =
    (find: () => Promise<Link>) =>
    (title: string): Promise<void> =>
      task.run(async () => {
        chosen.value = title;
        goTo(`/t/${(await find()).id}`);
      });

  const { home, common, port } = t();
  const known = knownRating();
  const ways = [
    [home.playNow, home.playNowNote, sitAt(() => quickTable({ seats: 4, pace: "standard" }))],
    [home.duel, home.duelNote, sitAt(() => quickTable({ seats: 2, pace: "blitz" }))],
    [home.bots, home.botsNote, show("bots")],
    [home.friends, home.friendsNote, sitAt(() => api.createTable())],
  ] as const;

  return (
    <Page name="home">
      <div class="hero">
        <HarbourScene />
        <h1>{home.tagline}</h1>
      </div>
      <div class="ways">
        <WayBack />
        {ways.map(([title, note, onClick], index) => {
          const busy = task.busy && chosen.value === title;
          return (
            <button type="button" class="way" data-colour={index} aria-busy={busy} onClick={() => onClick(title)}>
              <b>{title}</b>{" "}
              <small>
                <Words text={busy ? home.finding : note} />
              </small>
            </button>
          );
        })}
        <Alert message={task.error} />
        {Dialog && <Dialog onClose={show(null)} />}
        {needsShortLesson() && (
          <Anchor class="offer" to="/learn">
            <b>{home.newHere}</b> {home.newHereNote}
          </Anchor>
        )}
      </div>
      <TodaysPuzzle />
      <section class="sheet stack">
        <div class="field-row">
          <NameField name={identity().name} onChange={rename} />
          <Anchor class="button" to="/me">
            {home.profile} {known && <b>{port.ratingFigure(known.rating, known.provisional)}</b>}
          </Anchor>
        </div>
        <JoinByCode />
        <button type="button" class="button" onClick={show("tournament")}>
          {home.tournament}
        </button>
      </section>
      <PublicTables />
      {pastMatches.value.length > 0 && <RecentMatches />}
      <p class="credit">
        {home.credit} <Anchor to="/rules">{common.rules}</Anchor> · <Anchor to="/snippet">{home.embed}</Anchor>
      </p>
    </Page>
  );
}
