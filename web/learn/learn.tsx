import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { playBots } from "../app/api.ts";
import { navigate } from "../app/router.ts";
import { settings } from "../app/settings.ts";
import { t } from "../i18n/index.ts";
import { Freighter } from "../ui/freighter.tsx";
import { Page } from "../ui/page.tsx";
import { useTask } from "../ui/task.ts";
import { Alert } from "../ui/words.tsx";
import { Course } from "./course.tsx";
import { ALL_LESSONS, type LessonName } from "./lessons.ts";

/** So that a reload does not go back to the first lesson. */
function bookmark(name: LessonName): void {
  history.replaceState(null, "", `#${name}`);
}

export function Learn(): JSX.Element {
  const finished = useSignal(false);
  const task = useTask();
  const finish = (): void => {
    finished.value = settings.taught.value = true;
  };
  if (!finished.value)
    return (
      <Course
        names={ALL_LESSONS}
        first={location.hash.slice(1)}
        onLesson={bookmark}
        onFinish={finish}
        onQuit={() => navigate("/")}
      />
    );

  const { learn } = t();
  return (
    <Page name="centred">
      <Freighter load={1} />
      <h1>{learn.finished}</h1>
      <p>{learn.finishedNote}</p>
      <Alert message={task.error} />
      <button
        type="button"
        class="button primary"
        onClick={() => task.run(() => playBots({ seats: 2, bots: ["easy"], pace: "relaxed" }))}
      >
        {learn.play}
      </button>
    </Page>
  );
}
