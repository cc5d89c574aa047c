/** Vitest's global set-up. workerd prints these lines itself, and offers no way to turn them off. Any other gets through. */
const EXPECTED = [
  // The test pool drops its own socket at the end of each file, and a reset drops an object's.
  /^exception = workerd\/api\/web-socket\.c\+\+:\d+: disconnected: WebSocket peer disconnected\n$/,
  // The failures that tests cause on purpose, and then assert.
  /^uncaught exception; exception = [^\n]* jsg\.Error: (reset by a test|Exceeded allowed rows[^\n]*)\n/,
  /^uncaught exception; [^\n]* Error: (The Lobby is down|broken by a test|Exceeded allowed rows[^\n]*|A stored row is not JSON|This version cannot open a table of format 99)\n/,
];

export default function setup() {
  for (const stream of [process.stdout, process.stderr]) {
    const write = stream.write.bind(stream);
    stream.write = (text, ...rest) => EXPECTED.some((line) => line.test(text)) || write(text, ...rest);
  }
}
