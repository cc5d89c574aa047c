import { type Appearance, FACES, FLAGS } from "../../worker/game/protocol/vocabulary.ts";
import { personal } from "./identity.ts";

function fits(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const { face = FACES[0], flag = FLAGS[0], ...others } = value as Appearance;
  return FACES.includes(face) && FLAGS.includes(flag) && Object.keys(others).length === 0;
}

/** The face and the flag that the player has chosen, if they have. */
export const appearance = personal<Appearance>("appearance", {}, fits);
