import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { NEW_RATING } from "../../../worker/game/protocol/ratings.ts";
import type { Profile } from "../../client/index.ts";
import { api } from "../../host.ts";
import { explain, t } from "../../i18n/index.ts";
import { forgetMatches, pastMatches } from "../../storage/history.ts";
import { identity, noteRating, rename } from "../../storage/identity.ts";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { NameField } from "../../ui/controls/fields.tsx";
import { Alert, Words } from "../../ui/controls/words.tsx";
import { useAnswer, useTask } from "../../ui/loading/answers.ts";
import { Page } from "../../ui/page/page.tsx";
import { Carry } from "./carry.tsx";
import { Graph } from "./graph.tsx";
import { Matches } from "./matches.tsx";
import "./profile.css";

function Rating({ profile }: { profile: Profile }): JSX.Element {
  const text = t("profile");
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
  const text = t("profile");
  const ask = (open: boolean) => (): void => {
    asking.value = open;
  };
  const erase = async (): Promise<void> => {
    await api().eraseProfile(identity().key);
    forgetMatches(pastMatches());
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
  const loads = useSignal(0);
  const { answer: profile = null, error } = useAnswer(() => api().getProfile(key), [key, loads.value]);
  useEffect(() => {
    if (profile) noteRating(profile.rounds > 0 ? profile : {});
  }, [profile]);
  const failure = error ? explain(error) : null;

  const { home, common } = t();
  const reload = (): void => void loads.value++;
  return (
    <Page name="profile">
      <h1>{home.profile}</h1>
      <section class="sheet stack">
        <NameField name={name} onChange={rename} />
        {profile && <Rating profile={profile} />}
        {!profile && !failure && <p class="muted">{common.loading}</p>}
        <Alert message={failure} />
        {failure && (
          <button type="button" class="button" onClick={reload}>
            {common.retry}
          </button>
        )}
      </section>
      <Carry profile={profile} />
      <Matches profile={profile} />
      <Erase onErased={reload} />
    </Page>
  );
}
