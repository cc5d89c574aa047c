import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { NEW_RATING } from "../../worker/game/protocol/ratings.ts";
import { api } from "../app/api.ts";
import { forgetMatches, pastMatches } from "../app/history.ts";
import { identity, rename } from "../app/identity.ts";
import { noteRating } from "../app/rating.ts";
import type { Profile } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useLatestAnswer } from "../ui/latest-answer.ts";
import { NameField } from "../ui/name-field.tsx";
import { Page } from "../ui/page.tsx";
import { useTask } from "../ui/task.ts";
import { Alert, Words } from "../ui/words.tsx";
import { Carry } from "./carry.tsx";
import { Graph } from "./graph.tsx";
import { Matches } from "./matches.tsx";
import { profileText } from "./text.ts";
import "./profile.css";

function Rating({ profile }: { profile: Profile }): JSX.Element {
  const text = profileText();
  const { rating, provisional, rounds } = profile;
  if (rounds === 0)
    return (
      <p key="none" class="muted">
        {text.unrated}
      </p>
    );
  return (
    <>
      <p class="rating">
        <small>{text.rating}</small> <b translate={false}>{t().port.ratingFigure(rating, provisional)}</b>{" "}
        <small>
          <Words text={text.rounds(rounds)} />
        </small>
      </p>
      <Graph profile={profile} />
      <small>
        <Words text={`${provisional ? text.provisional : ""} ${text.scale(NEW_RATING.mu)}`} />
      </small>
    </>
  );
}

function Erase({ onErased }: { onErased: () => void }): JSX.Element {
  const asking = useSignal(false);
  const task = useTask();
  const text = profileText();
  const ask = (open: boolean) => (): void => {
    asking.value = open;
  };
  const erase = async (): Promise<void> => {
    await api.eraseProfile(identity().key);
    forgetMatches(pastMatches.value);
    asking.value = false;
    onErased();
  };
  return (
    <>
      <button type="button" class="button quiet" onClick={ask(true)}>
        {text.erase}
      </button>
      {asking.value && (
        <Dialog title={text.erase} onClose={ask(false)}>
          <div class="stack">
            <p>{text.eraseNote}</p>
            <Alert message={task.error} />
            <div class="row">
              <button type="button" class="button" onClick={ask(false)}>
                {t().common.cancel}
              </button>
              <button type="button" class="button primary" aria-busy={task.busy} onClick={() => task.run(erase)}>
                {text.eraseButton}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function ProfilePage(): JSX.Element {
  const { key, name } = identity();
  const profile = useSignal<Profile | null>(null);
  const loads = useSignal(0);
  const failure = useLatestAnswer(
    () => {
      profile.value = null;
      return api.getProfile(key);
    },
    (loaded) => {
      profile.value = loaded;
      noteRating(loaded.rounds > 0 ? loaded : {});
    },
    [key, loads.value],
  );

  const { home, common } = t();
  const reload = (): void => void loads.value++;
  return (
    <Page name="profile">
      <h1>{home.profile}</h1>
      <section class="sheet stack">
        <NameField name={name} onChange={rename} />
        {profile.value && <Rating profile={profile.value} />}
        {!profile.value && !failure && <p class="muted">{common.loading}</p>}
        <Alert message={failure} />
        {failure && (
          <button type="button" class="button" onClick={reload}>
            {common.retry}
          </button>
        )}
      </section>
      <Carry profile={profile.value} />
      <Matches profile={profile.value} />
      <Erase onErased={reload} />
    </Page>
  );
}
