/** A whole small site with a members' room: a sign-in, the embed, the webhook's receiver and a ladder. `npm run example` runs it. */
import { createHash, randomUUID } from "node:crypto";
import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { html } from "hono/html";
import { sign } from "hono/jwt";
import { Webhook } from "standardwebhooks";

export interface Settings {
  /** The game's address, and this site's name and secrets as its SITES has them. */
  game: string;
  name: string;
  secret: string;
  webhookSecret: string;
  options: object;
}

interface User {
  id: string;
  name: string;
}

/** As much of a numbered Result as a ladder needs. */
interface Match {
  n: number;
  result: { winners: number[]; seats: { member?: string; botWins?: number }[] };
}

const TOKEN_SECONDS = 3_600;

export async function createSite({ game, name, secret, webhookSecret, options }: Settings): Promise<Hono> {
  // A real site has these in its database.
  const users = new Map<string, User>();
  const sessions = new Map<string, User>();
  const winners = new Map<number, string[]>();

  /** With no user it is for a reader who is signed out. */
  function tokenFor(user?: User): Promise<string> {
    const exp = Math.floor(Date.now() / 1_000) + TOKEN_SECONDS;
    return sign({ iss: name, sub: user?.id, name: user?.name, room: "club", options, exp }, secret, "HS256");
  }

  /** A match can come more than once, and out of order, so it is kept under its number. */
  function keep({ n, result }: Match): void {
    if (result.winners.length === 0) return;
    const seats = result.winners.map((seat) => result.seats[seat]);
    winners.set(
      n,
      seats.flatMap((seat) => (seat?.member && !seat.botWins ? seat.member : [])),
    );
  }

  /** Fetches whatever the webhook gave up on while this site was down. */
  async function catchUp(room: string, after = 0): Promise<void> {
    const answer = await fetch(`${game}/api/v1/rooms/${room}/results?after=${after}`);
    const { results } = (await answer.json()) as { results: Match[] };
    for (const match of results) keep(match);
    if (results.length > 0) await catchUp(room, results.at(-1)?.n);
  }

  const opened = await fetch(`${game}/api/v1/rooms`, {
    method: "POST",
    body: JSON.stringify({ token: await tokenFor() }),
  });
  if (!opened.ok) throw new Error(`The game refused this site's token: ${await opened.text()}`);
  const { id: room } = (await opened.json()) as { id: string };
  await catchUp(room);

  const userOf = (c: Context): User | undefined => sessions.get(getCookie(c, "session") ?? "");
  const winsOf = ({ id }: User): number => [...winners.values()].filter((members) => members.includes(id)).length;
  const site = new Hono();

  // No cache may keep a page that has someone's token in it.
  site.use((c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });

  // `html` escapes every value, so a name stays text.
  site.get("/", async (c) => {
    const user = userOf(c);
    const signIn = html`<form method="post" action="/sign-in">
      <label>Your name <input name="name" required></label> <button>Sign in</button>
    </form>`;
    return c.html(html`<!doctype html>
      <html lang="en">
      <meta name="viewport" content="width=device-width">
      <title>The club</title>
      <style>body { max-width: 50rem; margin: 1rem auto; font-family: sans-serif } ciq-table { margin-top: 1rem }</style>
      <h1>The club</h1>
      ${user ? html`<p>Signed in as ${user.name}. <a href="/ladder">See the ladder</a></p>` : signIn}
      <script src="${game}/embed.js" async></script>
      <ciq-table token="${await tokenFor(user)}"></ciq-table>
      <script>
        document.addEventListener("ciq:token-needed", async ({ target }) => {
          const answer = await fetch("/token");
          if (answer.ok) target.token = await answer.text();
        });
      </script>`);
  });

  site.get("/token", async (c) => c.text(await tokenFor(userOf(c))));

  // A real site asks for a password here.
  site.post("/sign-in", async (c) => {
    const typed = String((await c.req.parseBody()).name);
    // The game remembers a member by this id, so it must never pass to another person, even after a restart.
    const user = { id: createHash("sha256").update(typed).digest("hex").slice(0, 16), name: typed };
    users.set(user.id, user);
    const session = randomUUID();
    sessions.set(session, user);
    setCookie(c, "session", session, { httpOnly: true, sameSite: "Lax" });
    return c.redirect("/");
  });

  site.post("/webhook", async (c) => {
    try {
      // The signature is of the body exactly as it was sent.
      const { data } = new Webhook(webhookSecret).verify(await c.req.text(), c.req.header()) as {
        data: Match & { room: string };
      };
      if (data.room === room) keep(data);
      return c.body(null, 204);
    } catch {
      return c.text("That is not from the game.", 400);
    }
  });

  site.get("/ladder", (c) => {
    const rows = [...users.values()]
      .sort((a, b) => winsOf(b) - winsOf(a))
      .map((user) => html`<li>${user.name}: ${winsOf(user)}</li>`);
    return c.html(html`<!doctype html>
      <html lang="en">
      <title>The ladder</title>
      <h1>Matches won</h1>
      <ol>${rows}</ol>
      <p>${winners.size} played. <a href="/">Back to the game</a></p>`);
  });

  return site;
}
