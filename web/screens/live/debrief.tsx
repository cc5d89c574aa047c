import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { debriefOf } from "../../practice/debrief.ts";
import type { Stay } from "../../session/stay.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { Button, Words } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import { missesIn } from "./missed.tsx";

/** One thing that went well in a newcomer's lost round, and one to try. */
export function Debrief({ stay }: { stay: Stay }): JSX.Element | null {
  const { round, you } = stay.state;
  const { answer } = useAnswer(() => Promise.all([stay.link.record(round), missesIn(stay, [round])]), [round]);
  if (!answer) return null;
  const [record, misses] = answer;
  const { wentWell, toTry } = debriefOf(record, you.seat ?? 0, misses.length > 0);
  return (
    <ul class="debrief" aria-live="polite">
      <li>
        <Icon name="check" /> <Words text={wentWell} />
      </li>
      <li>
        <Icon name="suggest" /> <Words text={toTry} />
        {misses.length > 0 && <Button onClick={() => stay.setAside({ tries: [round] })} text={t("puzzles").tryIt} />}
      </li>
    </ul>
  );
}
