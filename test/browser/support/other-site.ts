import { once } from "node:events";
import { createServer } from "node:http";
import { EMBED_EVENTS } from "../../../web/element/events.ts";
import { HOSTS } from "./chromium.ts";

/** `heard` has the element's events, and `posted` the messages of any frame. */
const LISTENER = `<script>
  window.heard = [];
  window.posted = [];
  for (const type of ${JSON.stringify(EMBED_EVENTS)}) document.addEventListener(type, ({ detail }) => heard.push({ type, detail }));
  addEventListener("message", ({ data }) => posted.push(data));
</script>`;

/** Somebody else's site, which serves whatever HTML its address carries. */
export async function startOtherSite() {
  const server = createServer(({ url }, response) => {
    const html = new URL(url, "http://site").searchParams.get("html") ?? "";
    response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(`<!doctype html>${LISTENER}${html}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const originOf = (host = HOSTS.blog) => `http://${host}:${server.address().port}`;
  return {
    originOf,
    pageWith: (html, host) => `${originOf(host)}/?${new URLSearchParams({ html })}`,
    stop: () => server.close().closeAllConnections(),
  };
}

const script = (game) => `<script src="${game}/embed.js" async></script>`;
export const element = (game, attributes) => `${script(game)}<ciq-table ${attributes}></ciq-table>`;
export const iframe = (src, more = "") => `<iframe src="${src}" width="400" height="640" ${more}></iframe>`;
export const frameIn = (page, index = 0) => page.locator("iframe").nth(index).contentFrame();
export const events = (page, type, list = "heard") =>
  page.evaluate(
    ([type, list]) => window[list].filter((event) => event.type === type).map(({ detail }) => detail),
    [type, list],
  );
