/** What a live table sets off outside its own view: sounds, and the tab's title. */
import { settings } from "../app/settings.ts";
import type { State } from "../client/index.ts";
import { isolated, t } from "../i18n/index.ts";
import { playSound } from "../table/view/sound.ts";

const TITLE = "CIQ";
const NEWS_MS = 5_000;

let newsTimer: ReturnType<typeof setTimeout> | undefined;

/** News stays in the title until it has been in view for a while. */
function expireNews(): void {
  clearTimeout(newsTimer);
  if (document.hidden) return;
  newsTimer = setTimeout(() => {
    document.title = TITLE;
  }, NEWS_MS);
}

document.addEventListener("visibilitychange", expireNews);

function newsIn({ events, seats, you }: State): string | undefined {
  const { room } = t();
  if (events.some(({ type }) => type === "countdown")) return room.starting;
  const arrival = events.find((event) => event.type === "joined" && event.name !== seats[you.seat ?? -1]?.name);
  return arrival && "name" in arrival ? room.arrived(isolated(arrival.name)) : undefined;
}

export function notify(state: State): void {
  playSound(state);
  const news = newsIn(state);
  if (news) {
    document.title = `● ${news} · ${TITLE}`;
    expireNews();
  }
  if (state.you.seat !== null && state.events.some(({ type }) => type === "end")) settings.taught.value = true;
}
