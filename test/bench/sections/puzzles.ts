/** Making a puzzle and reviewing a round, in Chromium with its CPU slowed 4×. Each is done in a fresh page, with cold code. */
import { chromium } from "@playwright/test";
import { findDailyPuzzle } from "../../../worker/game/puzzles/daily.ts";
import { launchOptions } from "../../browser/support/chromium.ts";
import { SIZES } from "../../browser/support/tables.ts";
import { TEN_YEARS } from "../../puzzles/dates.ts";
import { recordOfBots } from "../../puzzles/records.ts";
import { startServer } from "../../support/server.ts";
import { figure, median, percentile } from "../report.ts";

const DATES = 200;
/** Of the ten years, so many of those that take the most steps are tried as well. */
const LONGEST = 5;
const ROUNDS = 20;

/** Runs in the page. Long work gives way through a MessageChannel, so each task that one starts is a slice of it. */
function observe(selector) {
  const skip = Date.parse("2040-01-01") - Date.now();
  const { now } = Date;
  Date.now = () => now() + skip;
  window.seen = { slices: [], shownAt: null };
  const Channel = MessageChannel;
  let began = null;
  const endSlice = () => {
    if (began !== null) seen.slices.push(performance.now() - began);
    began = null;
  };
  window.MessageChannel = function Timed() {
    const channel = new Channel();
    channel.port1.addEventListener("message", () => {
      began = performance.now();
    });
    for (const [port, method] of [
      [channel.port2, "postMessage"],
      [channel.port1, "close"],
    ]) {
      const original = port[method].bind(port);
      port[method] = (...args) => {
        endSlice();
        original(...args);
      };
    }
    return channel;
  };
  new MutationObserver(() => {
    if (seen.shownAt !== null || !document.querySelector(selector)) return;
    seen.shownAt = 0;
    requestAnimationFrame(() =>
      setTimeout(() => {
        seen.shownAt = performance.now();
      }),
    );
  }).observe(document, { childList: true, subtree: true, attributes: true });
}

async function visit(browser, url, selector, prepare = async () => {}) {
  const page = await browser.newPage({ viewport: SIZES.phone, hasTouch: true, isMobile: true, locale: "en" });
  // tsx wraps each named function in a call of its own.
  await page.addInitScript(`var __name = (named) => named; (${observe})(${JSON.stringify(selector)})`);
  await prepare(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(url);
  await page.waitForFunction(() => seen.shownAt > 0, null, { polling: 250 });
  const measured = await page.evaluate(() => {
    const scripts = performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".js"));
    return { ms: seen.shownAt - Math.max(...scripts.map(({ responseEnd }) => responseEnd)), slices: seen.slices };
  });
  await page.close();
  return measured;
}

function slicesOf(visits) {
  const slices = visits.flatMap((one) => one.slices);
  return `${slices.filter((ms) => ms > 50).length} of ${figure(slices.length)}, the longest ${figure(Math.max(...slices))} ms`;
}

export async function puzzles({ scale }) {
  const server = await startServer({ seed: null });
  const browser = await chromium.launch(launchOptions);
  const each = async (items, measure) => {
    const visits = [];
    for (const item of items) visits.push(await measure(item));
    return visits;
  };
  const solve = (date) => visit(browser, `${server.origin}/daily/${date}`, ".hand");
  const replay = (seed) =>
    visit(browser, `${server.origin}/t/ABCDEFGH/rounds/1`, ".bar > button:enabled.button", (page) =>
      page.route("**/api/**", (route) => route.fulfill({ json: recordOfBots(seed % 2 ? 4 : 8, seed) })),
    );
  try {
    const steps = new Map(TEN_YEARS.map((date) => [date, [...findDailyPuzzle(date)].length]));
    const usual = await each(TEN_YEARS.slice(0, Math.ceil(DATES * scale)), solve);
    const longest = await each(TEN_YEARS.toSorted((a, b) => steps.get(b) - steps.get(a)).slice(0, LONGEST), solve);
    const reviews = await each([...Array(Math.ceil(ROUNDS * scale)).keys()], replay);
    const times = usual.map(({ ms }) => ms);
    return [
      [
        "a daily puzzle shown after its code arrives, CPU slowed 4×",
        `median ${figure(median(times))}, p99 ${figure(percentile(times, 99))} ms, of ${times.length} dates`,
      ],
      ["… the slowest of ten years", `${figure(Math.max(...times, ...longest.map(({ ms }) => ms)))} ms`],
      ["slices of that work over 50 ms", slicesOf([...usual, ...longest])],
      [`… of reviewing every seat in ${reviews.length} rounds`, slicesOf(reviews)],
    ];
  } finally {
    await browser.close();
    await server.stop();
  }
}
