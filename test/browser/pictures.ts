/** `npm run pictures`: takes the README's picture, the link preview and the icons again, from the real page. */
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { startServer } from "../support/server.ts";
import { launchOptions } from "./support/chromium.ts";
import { port, tap } from "./support/player.ts";
import { attack, cards, crowd, pile, SIZES, setUpTable } from "./support/tables.ts";

const server = await startServer();
const browser = await chromium.launch(launchOptions);

/** A table in mid-round, as a data URL, after `finish` has had its way with it. */
async function table(options, finish) {
  const page = await browser.newPage({ ...options, locale: "en", deviceScaleFactor: 2, reducedMotion: "reduce" });
  await page.addInitScript(() => {
    localStorage.setItem("ciq.taught", "true");
    localStorage.setItem("ciq.identity", JSON.stringify({ key: "the-player-in-the-picture", name: "Heron" }));
  });
  const position = crowd(4, cards("9S 2H 6H QH 2D TD JO"));
  for (const [seat, count] of [17, 9, 38, 64].entries()) position.seats[seat].import = pile(count);
  position.seats[2].export = pile(6);
  const pace = { transitMs: 4_000, restMs: 2_000, fireMs: 4_000, roundMs: 225_000 };
  const { others } = await setUpTable(page, server.origin, { position, pace, names: ["Pelican", "Osprey", "Tern"] });
  await others[2].move(attack(2, "7D 2D"));
  await finish(page, others);
  const picture = await page.screenshot();
  await page.close();
  return `data:image/png;base64,${picture.toString("base64")}`;
}

async function save(path, width, height, html) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(
    `<body style="margin:0;height:100vh;display:flex;gap:24px;align-items:center;justify-content:center;background:#14283c">${html}`,
  );
  await page.screenshot({ path });
  await page.close();
  console.log(path);
}

try {
  const desktop = await table({ viewport: { width: 1100, height: 680 } }, async (page) => {
    await port(page, 1).click();
    await tap(page, "6H 2H 2D TD");
    await page.mouse.move(0, 0);
  });
  const phone = await table({ viewport: SIZES.phone, colorScheme: "dark" }, async (page, others) => {
    await others[0].move(attack(0, "4H TH"));
    await page.locator(".window").waitFor();
  });
  const both = (height) =>
    [desktop, phone]
      .map((src) => `<img src="${src}" height="${height}" style="border-radius:12px;outline:2px solid #32495f">`)
      .join("");
  await save("docs/table.png", 1560, 728, both(680));
  await save("web/public/preview.png", 1200, 630, both(510));
  for (const size of [192, 512])
    await save(`web/public/icon-${size}.png`, size, size, readFileSync("web/public/icon.svg", "utf8"));
} finally {
  await browser.close();
  await server.stop();
}
