/** A site that has members: its secrets, its tokens, and a receiver for its webhook. */
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Webhook } from "standardwebhooks";

export const SITE = "forum.example";
export const SECRET = "a PUBLIC secret of 32 characters or more";
export const WEBHOOK_SECRET = `whsec_${Buffer.from("a webhook's secret, of 32 bytes.").toString("base64")}`;

export const inSeconds = (seconds) => Math.floor(Date.now() / 1_000) + seconds;

/** Signed by hand, so that a test can make one that no library would. `claims` may be JSON already. */
export function jwt(claims, { secret = SECRET, header = { alg: "HS256", typ: "JWT" } } = {}) {
  const part = (value) => Buffer.from(typeof value === "string" ? value : JSON.stringify(value)).toString("base64url");
  const signed = `${part(header)}.${part(claims)}`;
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}

export const tokenOf = (claims, signing) => jwt({ iss: SITE, room: "club", exp: inSeconds(3_600), ...claims }, signing);

/** `answer` is given each request's response, and may leave it hanging. `posts` has those whose signature is right. */
export async function startReceiver(
  secret = WEBHOOK_SECRET,
  read = (body, headers) => new Webhook(secret).verify(body, headers),
) {
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const message = read(body, request.headers);
    receiver.posts.push({ path: request.url, id: request.headers["webhook-id"], message });
    receiver.answer(response, message);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const receiver = {
    url: `http://127.0.0.1:${server.address().port}/hook?key=private`,
    posts: [],
    answer: (response, _message) => response.writeHead(204).end(),
    stop: () => server.close().closeAllConnections(),
  };
  return receiver;
}
