import type { JSX } from "preact";
import { readRoomId, readTableId } from "../worker/game/protocol/ids.ts";
import { decodeSegment, withoutPunctuation } from "./app/path.ts";
import { address, embedded, navigate } from "./app/router.ts";
import { Home } from "./home/home.tsx";
import { JoinPage } from "./home/join-by-code.tsx";
import { t } from "./i18n/index.ts";
import { LiveTable } from "./live/live-table.tsx";
import { ErrorPage } from "./ui/error-page.tsx";
import { onDemand } from "./ui/on-demand.tsx";

const Embed = onDemand(async () => (await import("./embed/frame.tsx")).Frame);
const Replay = onDemand(async () => (await import("./replay/replay.tsx")).Replay);
const Daily = onDemand(async () => (await import("./puzzles/daily.tsx")).Daily);
const Room = onDemand(async () => (await import("./rooms/room.tsx")).Room);
const Projector = onDemand(async () => (await import("./rooms/projector.tsx")).Projector);

const goHome = (): void => navigate("/");
const moveTo = (id: string): void => navigate(`/${id?.length === 9 ? "r" : "t"}/${id}`, true);

const PAGES: Record<string, (props: object) => JSX.Element | null> = {
  "": Home,
  "/join": JoinPage,
  "/learn": onDemand(async () => (await import("./learn/learn.tsx")).Learn),
  "/rules": onDemand(async () => (await import("./learn/rules.tsx")).Rules),
  "/puzzles": onDemand(async () => (await import("./puzzles/run.tsx")).Run),
  "/me": onDemand(async () => (await import("./profile/profile.tsx")).ProfilePage),
  "/snippet": onDemand(async () => (await import("./embed/snippet.tsx")).Snippet),
};

export function Routes(): JSX.Element {
  if (embedded) return <Embed />;
  const { pathname, searchParams } = address.value;
  const path = withoutPunctuation(pathname);
  const has = (flag: string): boolean => [...searchParams.keys()].some((name) => withoutPunctuation(name) === flag);
  const Page = PAGES[path];
  if (Page) return <Page />;

  const [daily, date] = /^\/daily(?:\/(.+))?$/.exec(path) ?? [];
  if (daily) return <Daily key={path} date={date} onDate={(other) => navigate(`/daily/${other}`)} onClose={goHome} />;

  const [, kind, code = "", round] = /^\/([rt])\/([^/]+)(?:\/rounds\/(\d+))?$/.exec(path) ?? [];
  const room = readRoomId(decodeSegment(code));
  // The link to a room's first table asks the room for a seat.
  if (room && !round && (kind === "r" || !has("watch"))) {
    return has("screen") ? <Projector key={room} id={room} /> : <Room key={room} id={room} play={kind === "t"} />;
  }
  const id = kind === "t" && readTableId(decodeSegment(code));
  if (!id) return <ErrorPage message={t().errors[code ? "noTable" : "noPage"]} />;
  if (round)
    return <Replay key={path} table={id} round={Number(round)} endedAt={Number(searchParams.get("ended")) || null} />;
  return <LiveTable key={id} id={id} watch={has("watch")} start={has("start")} onExit={goHome} onMove={moveTo} />;
}
