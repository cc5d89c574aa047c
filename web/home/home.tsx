import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { api } from "../app/api.ts";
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
import { Page } from "../ui/page.tsx";
import { useTask } from "../ui/task.ts";
import { Alert, Words } from "../ui/words.tsx";
import { BotsDialog } from "./bots-dialog.tsx";
import { JoinByCode } from "./join-by-code.tsx";
import { PublicTables } from "./public-tables.tsx";
import { RecentMatches } from "./recent-matches.tsx";
import { TodaysPuzzle } from "./todays-puzzle.tsx";
import { WayBack } from "./way-back.tsx";
import "./home.css";

export function Home(): JSX.Element {
  const choosingBots = useSignal(false);
  const toggleBots = (): void => {
    choosingBots.value = !choosingBots.value;
  };
  const task = useTask();
  const chosen = useSignal<string | null>(null);
  const sitAt =
    (find: () => Promise<Link>) =>
    (title: string): Promise<void> =>
      task.run(async () => {
        chosen.value = title;
        navigate(`/t/${(await find()).id}`);
      });

  const { home, common, port } = t();
  const known = knownRating();
  const ways = [
    [home.playNow, home.playNowNote, sitAt(() => quickTable({ seats: 4, pace: "standard" }))],
    [home.duel, home.duelNote, sitAt(() => quickTable({ seats: 2, pace: "blitz" }))],
    [home.bots, home.botsNote, toggleBots],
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
      </section>
      <PublicTables />
      <RecentMatches />
      <p class="credit">
        {home.credit} <Anchor to="/rules">{common.rules}</Anchor> · <Anchor to="/snippet">{home.embed}</Anchor>
      </p>
      {choosingBots.value && <BotsDialog onClose={toggleBots} />}
    </Page>
  );
}
