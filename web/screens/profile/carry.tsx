/** Carrying an identity out of this browser, and into it. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Profile } from "../../client/index.ts";
import { api, host } from "../../host.ts";
import { isolated, joined, ratingText, t } from "../../i18n/index.ts";
import { outage } from "../../session/outage.ts";
import { isKnown, makeKnown } from "../../session/profile.ts";
import { type Identity, identity, replaceIdentity } from "../../storage/identity.ts";
import { hasTriedDaily } from "../../storage/progress.ts";
import { settings } from "../../storage/settings.ts";
import { QrCode } from "../../ui/art/qr.tsx";
import { Confirm } from "../../ui/controls/dialog.tsx";
import { CodeField } from "../../ui/controls/fields.tsx";
import { Alert, Button } from "../../ui/controls/words.tsx";
import { useAnswer, useTask } from "../../ui/loading/answers.ts";
import { Copyable } from "../../ui/page/sharing.tsx";
import { codeFor, linkFor, readOffered } from "./secrets.ts";

interface Incoming {
  identity: Identity;
  profile: Profile;
}

function isEmpty({ rounds, matches, progress }: Profile): boolean {
  return rounds + matches.length === 0 && !progress;
}

function Holder({ label, name, profile }: { label: string; name: string; profile: Profile | null }): JSX.Element {
  const stages = Object.keys(profile?.progress?.stages ?? {}).length;
  const rating = profile && (ratingText(profile) ?? t("profile").rounds(profile.rounds));
  return (
    <p class="holder">
      <small>{label}</small>{" "}
      <b>
        <bdi translate={false}>{name}</bdi>
      </b>{" "}
      {joined(rating, stages && t("profile").stages(stages))}
    </p>
  );
}

/** Another browser takes only a key that the server knows, so it is shown once the server does, or cannot be reached. */
function Secret({ children }: { children: ComponentChildren }): JSX.Element {
  const { answer, error } = useAnswer(() => makeKnown().then(() => true), []);
  return (
    <div class="stack">
      <Alert message={error ? t("profile").notYetKnown : null} />
      {answer || error ? children : t().common.loading}
    </div>
  );
}

function ReplaceDialog({
  incoming,
  present,
  onClose,
}: {
  incoming: Incoming;
  present: Profile | null;
  onClose: () => void;
}): JSX.Element {
  const text = t("profile");
  const { key, name } = identity();
  const replace = (): void => {
    replaceIdentity(incoming.identity);
    if (!isEmpty(incoming.profile)) settings.taught.value = true;
    onClose();
  };
  const mayLoseSomething = !present || !isEmpty(present) || hasTriedDaily();
  return (
    <Confirm
      title={text.switchTitle(isolated(incoming.identity.name))}
      verb={text.replace}
      onConfirm={replace}
      onClose={onClose}
    >
      <Holder label={text.present} name={name} profile={present} />
      <Holder label={text.incoming} name={incoming.identity.name} profile={incoming.profile} />
      {incoming.profile.name === null && incoming.profile.erasedAt && <p>{text.erased}</p>}
      <p>{mayLoseSomething ? text.switchNote : text.switchPlainNote}</p>
      {mayLoseSomething && (
        <Secret>
          <Copyable label={text.showCode} text={codeFor(key)} rows={2} />
        </Secret>
      )}
    </Confirm>
  );
}

function Restore({ present }: { present: Profile | null }): JSX.Element {
  const typed = useSignal("");
  const incoming = useSignal<Incoming | null>(null);
  const task = useTask();
  const text = t("profile");

  const consider = (given: string): Promise<void> =>
    task.run(async () => {
      const offered = readOffered(given);
      if (!offered) return task.fail(given.includes("#") ? text.badLink : text.badCode);
      if (offered.key === identity().key) return task.fail(text.sameKey);
      const profile = await api().getProfile(offered.key);
      if (!isKnown(profile)) return task.fail(offered.name === null ? text.unknownCode : text.badLink);
      const name = (profile.namedAt ? profile.name : (offered.name ?? profile.name)) ?? identity().name;
      incoming.value = { identity: { key: offered.key, name }, profile };
    });
  useEffect(() => {
    const { href, hash } = host().address.value;
    if (!hash) return;
    // Out of the address bar and the history, and into the field, from which it can be tried again.
    host().amend({ hash: "" });
    typed.value = href;
    void consider(href).then(() => incoming.value || document.querySelector(".field-row .alert")?.scrollIntoView());
  }, [host().address.value]);
  const close = (): void => {
    incoming.value = null;
    typed.value = "";
  };

  return (
    <CodeField
      label={text.restore}
      verb={text.restoreButton}
      typed={typed}
      task={task}
      disabled={outage.value !== null}
      onSubmit={() => consider(typed.value)}
    >
      {incoming.value && <ReplaceDialog incoming={incoming.value} present={present} onClose={close} />}
    </CodeField>
  );
}

export function Carry({ profile }: { profile: Profile | null }): JSX.Element {
  const [shown, show] = useState<"showCode" | "showLink" | null>(null);
  const text = t("profile");
  const link = linkFor(identity());
  return (
    <section class="sheet stack">
      <h2>{text.keep}</h2>
      <p>{text.keepNote}</p>
      <div class="row">
        {(["showCode", "showLink"] as const).map((kind) => (
          <Button aria-pressed={shown === kind} onClick={() => show(shown === kind ? null : kind)} text={text[kind]} />
        ))}
      </div>
      {shown === "showCode" && (
        <Secret key="code">
          <p>{text.codeNote}</p>
          <Copyable label={text.showCode} text={codeFor(identity().key)} rows={2} />
        </Secret>
      )}
      {shown === "showLink" && (
        <Secret key="link">
          <p>{text.linkNote}</p>
          <QrCode text={link} />
          <Copyable label={text.link} text={link} />
        </Secret>
      )}
      <Restore present={profile} />
    </section>
  );
}
