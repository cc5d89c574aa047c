import type { JSX } from "preact";
import { readTableId } from "../worker/protocol/ids.ts";
import { decodeSegment, withoutPunctuation } from "./app/path.ts";
import { address, embedded, navigate } from "./app/router.ts";
import { Home } from "./home/home.tsx";
import { t } from "./i18n/index.ts";
import { LiveTable } from "./live/live-table.tsx";
import { ErrorPage } from "./ui/error-page.tsx";
import { onDemand } from "./ui/on-demand.tsx";

const Embed = onDemand(async () => (await import("./embed/frame.tsx")).Frame);
const Replay = onDemand(async () => (await import("./replay/replay.tsx")).Replay);
const Daily = onDemand(async () => (await import("./puzzles/daily.tsx")).Daily);

const goHome = (): void => navigate("/");

const PAGES: Record<string, (props: object) => JSX.Element | null> = {
  "": Home,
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

  const [, code, round] = /^\/t\/([^/]+)(?:\/rounds\/(\d+))?$/.exec(path) ?? [];
  const id = code && readTableId(decodeSegment(code));
  if (!id) return <ErrorPage message={t().errors[code ? "noTable" : "noPage"]} />;
  if (round)
    return <Replay key={path} table={id} round={Number(round)} endedAt={Number(searchParams.get("ended")) || null} />;
  return <LiveTable key={id} id={id} watch={has("watch")} start={has("start")} onExit={goHome} />;
}
