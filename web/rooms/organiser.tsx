/** What only a tournament's organiser sees. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { api } from "../app/api.ts";
import { ApiError, type Standing, type Standings } from "../client/index.ts";
import { isolated, t } from "../i18n/index.ts";
import { roomText } from "../live/room-text.ts";
import { Anchor } from "../ui/anchor.tsx";
import { Copyable } from "../ui/copy.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Task, useTask } from "../ui/task.ts";
import { useWhileShown } from "../ui/while-shown.ts";
import { Alert } from "../ui/words.tsx";
import { useSecondsLeft } from "./clock.tsx";
import { organiserLink } from "./organiser-keys.ts";
import type { Visit } from "./visit.ts";

interface Props {
  visit: Visit;
  organiser: string;
}

function useCommand(visit: Visit): [Task, (call: () => Promise<Standings>) => Promise<boolean>] {
  const task = useTask();
  const run = async (call: () => Promise<Standings>): Promise<boolean> => {
    let isDone = false;
    await task.run(async () => {
      try {
        await visit.organise(call);
        isDone = true;
      } catch (error) {
        if (!(error instanceof ApiError && error.status === 401)) throw error;
        task.fail(roomText().notOrganiser);
      }
    });
    return isDone;
  };
  return [task, run];
}

interface ConfirmProps {
  visit: Visit;
  verb: string;
  question: string;
  call: () => Promise<Standings>;
  onClose: () => void;
}

function Confirm({ visit, verb, question, call, onClose }: ConfirmProps): JSX.Element {
  const [task, run] = useCommand(visit);
  const close = useWhileShown(onClose);
  return (
    <Dialog title={verb} onClose={onClose}>
      <div class="stack">
        <p>{question}</p>
        <Alert message={task.error} />
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            {t().common.cancel}
          </button>
          <button
            type="button"
            class="button primary"
            aria-busy={task.busy}
            onClick={async () => (await run(call)) && close()}
          >
            {verb}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

export function ConfirmRemoval({
  visit,
  organiser,
  row,
  onClose,
}: Props & { row: Standing; onClose: () => void }): JSX.Element {
  return (
    <Confirm
      visit={visit}
      verb={t().room.removeShort}
      question={roomText().removeQuestion(isolated(row.name))}
      call={() => api.removePlayer(visit.id, row.player, organiser)}
      onClose={onClose}
    />
  );
}

export function OrganiserPanel({ visit, organiser }: Props): JSX.Element {
  const { id } = visit;
  const phase = visit.standings.value?.phase;
  const seconds = useSecondsLeft(visit);
  const [task, run] = useCommand(visit);
  const isEnding = useSignal(false);
  const toggleEnding = (): void => {
    isEnding.value = !isEnding.value;
  };
  const text = roomText();
  return (
    <section class="sheet stack organiser">
      <h2>{text.organising}</h2>
      <div class="row">
        {phase === "waiting" && (
          <button
            type="button"
            class="button primary"
            aria-busy={task.busy}
            onClick={() => run(() => api.startTournament(id, organiser))}
          >
            {text.start}
          </button>
        )}
        {phase === "running" && seconds > 0 && (
          <button key="end" type="button" class="button" onClick={toggleEnding}>
            {text.end}
          </button>
        )}
        <Anchor class="button" to={`/r/${id}?screen`} beside>
          {text.projector}
        </Anchor>
      </div>
      <Alert message={task.error} />
      <details>
        <summary>{text.organiserLink}</summary>
        <div class="stack">
          <small>{text.organiserNote}</small>
          <Copyable label={text.organiserLink} text={organiserLink(`${origin}/r/${id}`, organiser)} />
        </div>
      </details>
      {isEnding.value && (
        <Confirm
          visit={visit}
          verb={text.end}
          question={text.endQuestion}
          call={() => api.endTournament(id, organiser)}
          onClose={toggleEnding}
        />
      )}
    </section>
  );
}
