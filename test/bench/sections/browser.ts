/** The page, in Chromium, at the size of a small phone. */
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { createApi } from "../../../web/client/node.ts";
import { launchOptions } from "../../browser/support/chromium.ts";
import { element, startOtherSite } from "../../browser/support/other-site.ts";
import { nextStep } from "../../browser/support/player.ts";
import { crowd, HAND, SIZES, skipGuide } from "../../browser/support/tables.ts";
import { startProxy } from "../../support/proxy.ts";
import { startServer } from "../../support/server.ts";
import { figure, median, percentile } from "../report.ts";

const PHONE = { viewport: SIZES.phone, hasTouch: true, isMobile: true, locale: "en" };
const PLAY_MS = 60_000;
const TAP_EVERY_MS = 300;
const VISITS = 5;
const READ_MS = 300_000;

/** Runs in the page. Event Timing reports an input that took 16 ms or more to be painted, to the nearest 8 ms. */
function observe() {
  const seen = { taps: {}, tasks: [] };
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) seen.taps[id] = Math.max(seen.taps[id] ?? 0, duration);
  }).observe({ type: "event", durationThreshold: 16 });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: "longtask",
  });
  return seen;
}

/** Taps whatever `nextBox()` gives in the page, with its CPU slowed 4×, and gives each tap's time and the long tasks. */
async function tapAway(page, ms) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const seen = await page.evaluateHandle(observe);

  // A bare query and a bare touch, since Playwright's own scripts would run on the page's slowed thread.
  let taps = 0;
  for (const end = performance.now() + ms; performance.now() < end; await sleep(TAP_EVERY_MS)) {
    const { value: box } = (await devtools.send("Runtime.evaluate", { expression: "nextBox()", returnByValue: true }))
      .result;
    if (!box) continue;
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    taps++;
  }
  const { taps: slow, tasks } = await seen.jsonValue();
  await page.close();
  const times = [...Object.values(slow), ...Array(Math.max(0, taps - Object.keys(slow).length)).fill(16)];
  const worst = Math.max(...times);
  return {
    tasks,
    summary: `median ${median(times)}, p95 ${percentile(times, 95)}, max ${worst} ms, of ${taps} taps`,
  };
}

const MOVING_BOX = `<style>@keyframes slide { to { transform: translate(200px, 300px) } }</style>
  <div style="position: absolute; top: 100px; width: 30px; height: 40px; background: red; animation: slide 1s infinite"></div>`;

/** What the browser and the machine cost by themselves. */
async function oneButton(browser, scale, beside = "") {
  const page = await browser.newPage(PHONE);
  await page.setContent(`<meta name="viewport" content="width=device-width">${beside}<button onclick="this.textContent++">1</button>
    <script>nextBox = () => document.querySelector("button").getBoundingClientRect().toJSON()</script>`);
  return tapAway(page, (PLAY_MS * scale) / 4);
}

/** Chooses a card and puts it back, over and over, while the bots wait for their turn. */
async function atRest(browser, origin, scale) {
  const page = await browser.newPage(PHONE);
  await skipGuide(page);
  const { url } = await createApi(origin).createTable({
    position: crowd(8, HAND),
    bots: Array(7).fill("hard"),
    mode: "turns",
  });
  await page.goto(`${url}?start`);
  await page.locator(".hand").waitFor();
  await page.evaluate(
    `window.nextBox = () => document.querySelector('[data-card="2H"]').getBoundingClientRect().toJSON(); 0`,
  );
  return tapAway(page, (PLAY_MS * scale) / 4);
}

async function inPlay(browser, origin, scale) {
  const page = await browser.newPage(PHONE);
  await skipGuide(page);
  const { url } = await createApi(origin).createTable({ seats: 8, bots: Array(7).fill("hard"), winsNeeded: 9 });
  await page.goto(url);
  await page.locator(".next-step button").tap();
  await page.locator(".hand").waitFor();
  await page.evaluate(`window.nextBox = (step = (${nextStep})(document.querySelector(".board"))) =>
    step && document.querySelector(step.selector).getBoundingClientRect().toJSON(); 0`);

  const { tasks, summary } = await tapAway(page, PLAY_MS * scale);
  return [
    ["a tap painted, CPU slowed 4×, eight seats", summary],
    ["… on a card, while nobody else moves", (await atRest(browser, origin, scale)).summary],
    ["… on a page with nothing but a button", (await oneButton(browser, scale)).summary],
    ["… and one box that the compositor moves", (await oneButton(browser, scale, MOVING_BOX)).summary],
    [
      "tasks over 50 ms in that play",
      tasks.length ? `${tasks.length}, the longest ${figure(Math.max(...tasks))} ms` : "0",
    ],
  ];
}

async function firstVisit(browser, origin) {
  const link = await startProxy(origin, { bitsPerSecond: 1_600_000, roundTripMs: 150 });
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const { id } = await createApi(origin).createTable();
    const page = await browser.newPage(PHONE);
    await page.addInitScript(() => {
      new MutationObserver(() => {
        if (document.querySelector(".players bdi")) window.seatedAt ??= performance.now();
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto(`${link.origin}/t/${id}`);
    times.push(await (await page.waitForFunction(() => window.seatedAt)).jsonValue());
    await page.close();
  }
  link.stop();
  const measured = `median ${figure(median(times))}, max ${figure(Math.max(...times))} ms`;
  return [["a first visit seated, at 1.6 Mbit/s and 150 ms", measured]];
}

/** From asking for the home page until Play now has been painted. */
async function repeatVisit(browser, origin) {
  const link = await startProxy(origin, { bitsPerSecond: 400_000, roundTripMs: 400 });
  const page = await browser.newPage(PHONE);
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector(".way"))
        requestAnimationFrame(() => setTimeout(() => (window.readyAt ??= performance.now())));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(link.origin);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = [];
  for (let visit = 0; visit < VISITS; visit++) {
    await page.goto("about:blank");
    await devtools.send("ServiceWorker.enable").then(() => devtools.send("ServiceWorker.stopAllWorkers"));
    await page.goto(link.origin);
    times.push(await (await page.waitForFunction(() => window.readyAt)).jsonValue());
  }
  await page.close();
  link.stop();
  const measured = `median ${figure(median(times))}, max ${figure(Math.max(...times))} ms`;
  return [["a repeat visit ready to tap, CPU slowed 4×, at 400 kbit/s and 400 ms", measured]];
}

/** The requests that reach the Worker from a reader who never presses Play. */
async function readingOn(browser, origin, scale) {
  const site = await startOtherSite();
  const requestsOf = async (scrollsPast) => {
    const page = await browser.newPage();
    await page.goto(site.pageWith(`${element(origin, 'room="bench"')}<div style="height:4000px"></div>`, "localhost"));
    await page.waitForFunction(() => window.heard.length > 0);
    let requests = 0;
    page.on("request", (request) => request.url().includes("/api/") && requests++);
    if (scrollsPast) await page.evaluate(() => scrollTo(0, 3_000));
    await sleep(READ_MS * scale);
    await page.close();
    return requests;
  };
  const [past, inView] = await Promise.all([true, false].map(requestsOf));
  site.stop();
  return [
    [
      `requests from an embed in the ${figure((READ_MS * scale) / 60_000)} minutes after it loads`,
      `${past} scrolled past, ${inView} in view`,
    ],
  ];
}

export async function browser({ scale }) {
  const server = await startServer({ seed: null });
  const instance = await chromium.launch(launchOptions);
  try {
    const rows = [];
    for (const measure of [inPlay, firstVisit, repeatVisit, readingOn])
      rows.push(...(await measure(instance, server.origin, scale)));
    return rows;
  } finally {
    await instance.close();
    await server.stop();
  }
}
