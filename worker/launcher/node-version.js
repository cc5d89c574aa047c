/**
 * Ends the process with one line unless Node is at least one of these in its own major version, or later than them all.
 * @param {[number, number][]} oldest Major and minor versions, in rising order.
 * @returns {void}
 */
export function requireNode(oldest) {
  const [hasMajor = 0, hasMinor = 0] = process.versions.node.split(".").map(Number);
  if (oldest.some(([major, minor]) => hasMajor === major && hasMinor >= minor)) return;
  if (oldest.every(([major]) => hasMajor > major)) return;
  const wanted = oldest.map((version) => version.join(".")).join(", or ");
  console.error(`ciq-live: Node ${wanted} or later is needed, and this is ${process.versions.node}`);
  process.exit(1);
}
