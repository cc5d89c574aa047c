import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../../worker/game/protocol/vocabulary.ts";
import { urlOf } from "../../host.ts";
import { describeOptions, isolated, t } from "../../i18n/index.ts";
import { needsShortLesson } from "../../storage/settings.ts";
import { Freighter } from "../../ui/art/harbour.tsx";
import { NameField } from "../../ui/controls/fields.tsx";
import { Alert, Button, Words } from "../../ui/controls/words.tsx";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import { PuzzleOffer, showGuide } from "../../ui/page/guide.tsx";
import { Page } from "../../ui/page/page.tsx";
import { Invite } from "../../ui/page/sharing.tsx";
import type { TableContext } from "./context.ts";
import { standingOf, WayToPlay } from "./panels.tsx";
import { Players } from "./players.tsx";

const OptionsForm = onDemand(async () => (await import("../../ui/controls/options-form.tsx")).OptionsForm, {
  text: ["help"],
});

function NextStep({ context }: { context: TableContext }): JSX.Element {
  const { seats, you, host } = context.controller.store.state.value;
  const { room } = t();
  if (you.seat === null) {
    return (
      <>
        {you.waiting && <Words text={standingOf(context.controller.store.state.value)} />}
        <WayToPlay context={context} />
      </>
    );
  }
  if (host !== you.seat) return <Words text={room.waitingFor(isolated(seats[host ?? 0]?.name ?? ""))} />;
  if (you.tooFew) return <Words text={room.needMore} />;
  return <Button kind="primary" onClick={() => context.stay.send({ type: "start" })} text={room.start} />;
}

/** For someone who is watching a table that everyone has left, perhaps they themselves on another device. */
export function EmptyTable({ context }: { context: TableContext }): JSX.Element {
  const { table, errors } = t();
  return (
    <Page name="centred" keepSeat>
      <Freighter load={0} />
      <h1>{errors.closedTitle}</h1>
      <p role="status">{context.stay.news.value === "unseated" ? table.youLeft : table.nobodyHere}</p>
      <WayToPlay context={context} />
    </Page>
  );
}

export function WaitingRoom({ context, banner }: { context: TableContext; banner: ComponentChildren }): JSX.Element {
  const [areOptionsOpen, openOptions] = useState(false);
  const { stay, controller } = context;
  const { seats, you, host, options } = controller.store.state.value;
  const { room, table, options: words, number } = t();
  const hosting = host !== null && host === you.seat;
  const own = seats[you.seat ?? -1];

  return (
    <Page name="room" keepSeat>
      <h1>{room.title}</h1>
      {banner}
      <section class="sheet">
        <h2>{room.invite}</h2>
        <Invite id={stay.id} url={urlOf(`/t/${stay.id}`)} label={room.link} />
      </section>
      <section class="sheet seating">
        <h2>
          {room.players}{" "}
          <small dir="ltr" translate={false}>
            {number(seats.length)}/{number(options.seats)}
          </small>
        </h2>
        <Players context={context} />
        {hosting && seats.length < options.seats && (
          <fieldset class="row add-bot">
            <legend>{room.addBot}</legend>
            {LEVELS.map((level) => (
              <Button onClick={() => stay.send({ type: "addBot", level })}>+ {words.levels[level]}</Button>
            ))}
          </fieldset>
        )}
        {own && context.rename && <NameField name={own.name} onChange={context.rename} />}
      </section>
      <section class="sheet gist" data-new={needsShortLesson() && !hosting}>
        <h2>{table.crib}</h2>
        <p>{table.gist}</p>
        <div class="row">
          <Button onClick={() => showGuide("learn")} text={room.quickLesson} />
          <PuzzleOffer />
        </div>
      </section>
      <details class="sheet" onToggle={({ currentTarget }) => openOptions(currentTarget.open)}>
        <summary>
          <h2>{room.options}</h2>
          <small>
            <Words text={describeOptions(options)} />
          </small>
        </summary>
        {areOptionsOpen && (
          <OptionsForm
            options={options}
            disabled={!hosting}
            onChange={(changes) => stay.send({ type: "configure", options: changes })}
          />
        )}
      </details>
      <Button kind="quiet" aria-busy={stay.leaving.value} onClick={context.leave} text={room.leave} />
      <div class="next-step">
        <Alert message={controller.notice.text.value} />
        <NextStep context={context} />
      </div>
    </Page>
  );
}
