/** What lies over the harbour when a match is over: its winning move, the evening's score, and the awards. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Award, awardsFor, winningMove } from "../../../worker/game/puzzles/highlights.ts";
import type { RoundRecord } from "../../client/index.ts";
import { isolated, joined, nameOf, t } from "../../i18n/index.ts";
import { ShareWin } from "../../practice/share-buttons.tsx";
import type { Stay } from "../../session/stay.ts";
import { allHaveHints } from "../../table/model/narration.ts";
import { SeatPortrait } from "../../table/view/port.tsx";
import { isMotionReduced } from "../../table/view/timer.tsx";
import { Chain } from "../../table/view/water.tsx";
import { Icon } from "../../ui/art/icon.tsx";
import { range } from "../../ui/controls/fields.tsx";
import { Button, Words } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import { usePause } from "./browser.ts";
import { type Handicap, offeredHandicaps } from "./handicaps.ts";
import "./ending.css";

/** A longer match has no awards, since each round is a request. */
const MOST_ROUNDS = 20;
/** The winning shipment lands first. */
const LANDING_MS = 2_200;

interface Props {
  stay: Stay;
}

function WinningMove({ stay, record }: Props & { record: RoundRecord }): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  usePause(stay, isSharing);
  const { round } = stay.controller.store.state.value;
  const winning = winningMove(record);
  const text = t("ending");
  return (
    <div class="winning-move">
      <div>
        <small>
          <Words text={winning ? text.winningMove : text.noWinningMove} />
        </small>
        {winning && (
          <Chain sabotage={winning.move.sabotage ?? []} ship={winning.move.ship ?? []} smuggled={winning.smuggled} />
        )}
      </div>
      <ShareWin record={record} table={stay.link.isLocal ? null : stay.id} round={round} onToggle={setSharing} />
    </div>
  );
}

function Scoreboard({ stay, awards }: Props & { awards: Award[] }): JSX.Element {
  const { store } = stay.controller;
  const { seats, you, matchWinners } = store.state.value;
  const rows = seats
    .map((view, seat) => ({ view, seat, matches: view.matches ?? 0, rounds: view.rounds?.won ?? 0 }))
    .sort((a, b) => b.matches - a.matches || b.rounds - a.rounds);
  const { number, port } = t();
  const text = t("ending");
  return (
    <table class="scoreboard">
      <thead>
        <tr>
          {[text.soFar, text.matches, text.rounds].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ view, seat, matches, rounds }) => {
          const award = awards.find((award) => award.seat === seat);
          return (
            <tr key={seat} data-colour={seat} aria-current={seat === you.seat || undefined}>
              <th scope="row">
                <SeatPortrait store={store} seat={seat} mood={matchWinners?.includes(seat) ? "glad" : "calm"} />
                <div>
                  <bdi>{nameOf(view)}</bdi>
                  <small>
                    {joined(
                      view.headStart && port.headStart(view.headStart),
                      view.hints && !allHaveHints(seats) && port.hasHints,
                    )}
                  </small>

                  {award && (
                    <small class="award" data-award={award.kind}>
                      <Icon name="medal" /> <Words text={text.awards[award.kind](award.figure)} />
                    </small>
                  )}
                </div>
              </th>
              <td>{number(matches)}</td>
              <td>{number(rounds)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function HandicapOffer({ stay }: Props): JSX.Element | null {
  const state = stay.controller.store.state.value;
  const offered = state.host === state.you.seat && !stay.link.isLocal ? offeredHandicaps(state) : [];
  if (offered.length === 0) return null;
  const text = t("ending");
  const changeOf = ({ seat, wins }: Handicap): number | "hints" =>
    wins === (state.seats[seat]?.headStart ?? 0) ? "hints" : wins;
  const changes = [...new Set(offered.map(changeOf))].map((change) => {
    const alike = offered.filter((handicap) => changeOf(handicap) === change);
    const names = t().list(alike.map(({ seat }) => isolated(nameOf(state.seats[seat]))));
    return change === "hints" ? text.offerHints(names) : text.offerHeadStart(names, change);
  });

  const accept = (): void => {
    for (const handicap of offered) stay.send({ type: "handicap", ...handicap });
  };
  return (
    <div class="handicap-offer">
      <p>
        <Words text={text.offer(changes)} />
      </p>
      <Button onClick={accept} text={text.evenUp} />
    </div>
  );
}

export function Ending({ stay }: Props): JSX.Element | null {
  const { store } = stay.controller;
  const { round, firstRound = 1, seats, matchWinners } = store.state.value;
  const [isShown, show] = useState(!store.lastPlay.peek() || isMotionReduced());
  useEffect(() => {
    const timer = setTimeout(show, LANDING_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const isShort = round - firstRound < MOST_ROUNDS;
  const { answer: records } = useAnswer(
    () => Promise.all(range(isShort ? firstRound : round, round).map((number) => stay.link.record(number))),
    [round],
  );
  if (!isShown) return null;
  const finishers = seats.map(({ bot }, seat) => ({
    name: stay.nameAt(seat),
    isBot: bot !== null,
    hasWon: matchWinners?.includes(seat) === true,
  }));
  const last = records?.at(-1);
  return (
    <section class="match-ending" aria-label={t("ending").title}>
      {last && <WinningMove stay={stay} record={last} />}
      <HandicapOffer stay={stay} />
      <Scoreboard stay={stay} awards={records && isShort ? awardsFor(records, finishers) : []} />
    </section>
  );
}
