/** Which screen each of the site's addresses shows. */

import type { JSX } from "preact";
import { readRoomId, readTableId } from "../../worker/game/protocol/ids.ts";
import { host } from "../host.ts";
import { t } from "../i18n/index.ts";
import { Home } from "../screens/home/home.tsx";
import { JoinPage } from "../screens/home/join-by-code.tsx";
import { decodeSegment, destinationOf, withoutPunctuation } from "../session/destinations.ts";
import { ErrorPage } from "../ui/page/page.tsx";
import { Daily, Learn, ProfilePage, Projector, PuzzleLessons, Replay, Rules, Run, Snippet } from "./screens.tsx";
import { VisitScreens } from "./visit.tsx";

const PAGES: Record<string, () => JSX.Element> = {
  "": () => <Home />,
  "/join": () => <JoinPage />,
  "/learn": () => <Learn />,
  "/rules": () => <Rules />,
  "/puzzles": () => <Run Lessons={PuzzleLessons} />,
  "/me": () => <ProfilePage />,
  "/snippet": () => <Snippet />,
};

function Site(): JSX.Element {
  const { address, navigate } = host();
  const { pathname, searchParams } = address.value;
  const path = withoutPunctuation(pathname);
  const has = (flag: string): boolean => [...searchParams.keys()].some((name) => withoutPunctuation(name) === flag);
  const goHome = (): void => navigate("/");
  const page = PAGES[path];
  if (page) return page();

  const [daily, date] = /^\/daily(?:\/(.+))?$/.exec(path) ?? [];
  if (daily)
    return (
      <Daily
        key={path}
        date={date}
        Lessons={PuzzleLessons}
        onDate={(other) => navigate(`/daily/${other}`)}
        onClose={goHome}
      />
    );

  const [, kind, segment = "", round] = /^\/([rt])\/([^/]+)(?:\/rounds\/(\d+))?$/.exec(path) ?? [];
  const code = decodeSegment(segment);
  const id = round ? kind === "t" && readTableId(code) : (readRoomId(code) ?? (kind === "t" && readTableId(code)));
  if (!id) return <ErrorPage message={t().errors[code ? "noTable" : "noPage"]} />;
  if (round)
    return <Replay key={path} table={id} round={Number(round)} endedAt={Number(searchParams.get("ended")) || null} />;

  const to = kind === "r" ? { room: id, play: false } : destinationOf(id, has("watch"));
  if ("room" in to && has("screen")) return <Projector key={id} id={id} />;
  return (
    <VisitScreens
      key={`${"room" in to} ${id}`}
      to={to}
      start={has("start")}
      reclaims
      onExit={"room" in to ? undefined : goHome}
      onMove={(to) => navigate("room" in to ? `/r/${to.room}` : `/t/${to.table}`, true)}
    />
  );
}

export function startSite(): JSX.Element {
  return <Site />;
}
