import type { LookAttributes } from "../../element/attributes.ts";
import type { Look } from "../../host.ts";
import { isTheme } from "../../storage/settings.ts";
import { LANGUAGES, languageFor } from "../../ui/page/language.ts";
import { BadAttribute } from "./config.ts";

/** Above this relative luminance, black text has more contrast than white. */
const LIGHT = 0.179;

/** Applies what is right of an embed's look, and gives what is wrong with the rest. */
export function applyLook(look: Look, { lang, theme, accent }: LookAttributes): BadAttribute[] {
  const faults: BadAttribute[] = [];
  const mode = theme?.trim().toLowerCase();
  look.theme.value = isTheme(mode) ? mode : null;
  if (mode && !isTheme(mode)) faults.push(new BadAttribute("theme", 'must be "light", "dark" or "auto"'));

  look.language.value = lang;
  if (lang && !languageFor(lang)) faults.push(new BadAttribute("lang", `must be one of ${LANGUAGES.join(", ")}`));

  // In an address, the # of a hex colour is easily lost.
  const colour = accent?.trim().replace(/^(?=[\da-f]{6}$|[\da-f]{3}$)/i, "#");
  const luminance = colour ? luminanceOf(colour) : null;
  const { style } = document.documentElement;
  style.setProperty("--accent", luminance === null ? "" : (colour ?? ""));
  style.setProperty("--on-accent", luminance === null ? "" : luminance > LIGHT ? "black" : "white");
  if (colour && luminance === null) faults.push(new BadAttribute("accent", "must be a CSS colour, such as #0b7078"));
  return faults;
}

/** Null unless it is an opaque colour. A canvas resolves every CSS notation to the same three bytes. */
function luminanceOf(colour: string): number | null {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return null;
  context.fillStyle = "transparent";
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha] = Array.from(
    context.getImageData(0, 0, 1, 1).data,
    (byte) => (byte / 255) ** 2.2,
  );
  return alpha === 1 ? 0.2126 * red + 0.7152 * green + 0.0722 * blue : null;
}
