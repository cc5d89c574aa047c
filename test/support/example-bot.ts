import { readFileSync } from "node:fs";

/** The text of a script in docs/scripting.md, by the name in its first line. */
export function exampleBot(name = "bot") {
  const page = readFileSync(new URL("../../docs/scripting.md", import.meta.url), "utf8");
  return new RegExp(`\`\`\`js\\n(// ${name}\\.mjs.*?)\`\`\``, "s").exec(page.replaceAll("\r\n", "\n"))[1];
}
