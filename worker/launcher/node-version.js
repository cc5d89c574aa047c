/**
 * Ends the process with one line if Node is older than this.
 * @param {number} major
 * @param {number} minor
 * @returns {void}
 */
export function requireNode(major, minor) {
  const [hasMajor = 0, hasMinor = 0] = process.versions.node.split(".").map(Number);
  if (hasMajor > major || (hasMajor === major && hasMinor >= minor)) return;
  console.error(`ciq-live: Node ${major}.${minor} or later is needed, and this is ${process.versions.node}`);
  process.exit(1);
}
