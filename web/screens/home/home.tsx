import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Link } from "../../client/index.ts";
import { api, host } from "../../host.ts";
import { ratingText, t } from "../../i18n/index.ts";
import { quickTable } from "../../session/destinations.ts";
import { knownProfile, refreshProfile, rename } from "../../session/profile.ts";
import { identity, knownRating } from "../../storage/identity.ts";
import { needsShortLesson } from "../../storage/settings.ts";
import { HarbourScene } from "../../ui/art/harbour.tsx";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { NameField } from "../../ui/controls/fields.tsx";
import { Alert, Button, Words } from "../../ui/controls/words.tsx";
import { useTask } from "../../ui/loading/answers.ts";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import { useOnReturn } from "../../ui/loading/polling.ts";
import { Matches } from "../../ui/page/matches.tsx";
import { Page } from "../../ui/page/page.tsx";
import { JoinByCode } from "./join-by-code.tsx";
import { PublicTables, TodaysPuzzle, WayBack } from "./lists.tsx";
import "./home.css";

const RECENT_MATCHES = 10;
const DIALOGS = {
  bots: onDemand(async () => (await import("./dialogs.tsx")).BotsDialog),
  tournament: onDemand(async () => (await import("./dialogs.tsx")).NewTournament),
};

export function Home(): JSX.Element {
  const [dialog, show] = useState<keyof typeof DIALOGS | null>(null);
  const Dialog = dialog && DIALOGS[dialog];
  const task = useTask();
  // Without an answer, what the browser has kept will do.
  useOnReturn(() => refreshProfile().catch(() => {}), []);
  const chosen = useSignal<string | null>(null);
  const sitAt =
    (find: () => Promise<Link>) =>
    (title: string): Promise<void> =>
      task.run(
        () => {
          chosen.value = title;
          return find();
        },
        ({ id }) => host().navigate(`/t/${id}`),
      );

  const { home, common } = t();
  const rating = ratingText(knownRating() ?? {});
  const ways = [
    [home.playNow, home.playNowNote, sitAt(() => quickTable({ seats: 4, pace: "standard" }))],
    [home.duel, home.duelNote, sitAt(() => quickTable({ seats: 2, pace: "blitz" }))],
    [home.bots, home.botsNote, () => show("bots")],
    [home.friends, home.friendsNote, sitAt(() => api().createTable())],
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
        {Dialog && <Dialog onClose={() => show(null)} />}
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
            {home.profile} {rating && <b>{rating}</b>}
          </Anchor>
        </div>
        <JoinByCode />
        <Button onClick={() => show("tournament")} text={home.tournament} />
      </section>
      <PublicTables />
      <Matches profile={knownProfile()} title={t().matches.recent} most={RECENT_MATCHES} />
      <p class="credit">
        {home.credit} <Anchor to="/rules">{common.rules}</Anchor>
        {t().separator}
        <Anchor to="/snippet">{home.embed}</Anchor>
      </p>
    </Page>
  );
}
