import type { JSX } from "preact";
import { FACES, FLAGS } from "../../../worker/game/protocol/vocabulary.ts";
import { t } from "../../i18n/index.ts";
import { appearance } from "../../storage/appearance.ts";
import { isPrizeWon, PRIZES } from "../../storage/voyage.ts";
import { faceFor, Portrait } from "../art/face.tsx";
import { Emblem } from "../art/harbour.tsx";
import { RadioGroup } from "../controls/choices.tsx";
import "./appearance-form.css";

function isToWin(look: string): boolean {
  return PRIZES.some(({ face, flag }, harbour) => (face ?? flag) === look && !isPrizeWon(harbour));
}

/** `seat` gives the flags their colour. */
export function AppearanceForm({ name, seat = 0 }: { name: string; seat?: number }): JSX.Element {
  const { face = faceFor(name), flag = null } = appearance.value;
  const text = t("profile").appearance;
  const pictured = (picture: JSX.Element, label: string): JSX.Element => (
    <>
      {picture}
      <span class="visually-hidden">{label}</span>
    </>
  );
  return (
    <div class="stack appearance">
      <RadioGroup
        label={text.face}
        choices={FACES.filter((other) => other === face || !isToWin(other))}
        value={face}
        text={(face) => pictured(<Portrait of={{ name, face }} />, text.faces[FACES.indexOf(face)] ?? "")}
        onChange={(face) => {
          appearance.value = { ...appearance.value, face };
        }}
      />
      <RadioGroup
        label={text.flag}
        choices={FLAGS.filter((other) => other === flag || !isToWin(other))}
        value={flag}
        text={(flag) => pictured(<Emblem seat={seat} flag={flag} />, text.flags[FLAGS.indexOf(flag)] ?? "")}
        onChange={(flag) => {
          // The face on show stays too, though it came with a name that may change.
          appearance.value = { face, flag };
        }}
      />
      {[...FACES, ...FLAGS].some(isToWin) && <small>{text.more}</small>}
    </div>
  );
}
