import type { JSX } from "preact";
import { quickTable } from "../app/quick-play.ts";
import { navigate } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { useWhileShown } from "../ui/while-shown.ts";
import { Course } from "./course.tsx";

/** The lessons as a page of their own, whose address names the lesson. */
export function Learn(): JSX.Element {
  const goTo = useWhileShown(navigate);
  return (
    <Course
      first={location.hash.slice(1)}
      onLesson={(name) => history.replaceState(null, "", `#${name}`)}
      play={{ text: t().home.playNow, run: async () => goTo(`/t/${(await quickTable()).id}`) }}
      onClose={() => navigate("/")}
    />
  );
}
