/** The web's features that one of our oldest browsers lacks, by MDN's compatibility data. */
import data from "@mdn/browser-compat-data/forLegacyNode";
import { BROWSERS } from "../../vite.config.ts";

function isInAll({ __compat }) {
  return Object.entries(BROWSERS).every(([browser, oldest]) =>
    [__compat.support[browser]].flat().some(({ version_added: added, flags }) => {
      return !flags && typeof added === "string" && Number.parseFloat(added.replace("≤", "")) <= oldest;
    }),
  );
}

const childrenOf = (node) => Object.entries(node).filter(([, child]) => child.__compat);
const lacking = (node) => childrenOf(node).flatMap(([name, feature]) => (isInAll(feature) ? [] : name));

const owners = [...childrenOf(data.api), ...childrenOf(data.javascript.builtins)];
const members = owners.flatMap(([owner, node]) =>
  childrenOf(node).map(([name, feature]) => ({
    owner,
    name: name.replace(/_static$/, ""),
    isOld: isInAll(feature),
    isOwnerOld: isInAll(node),
  })),
);
const oldNames = new Set(members.filter(({ isOld }) => isOld).map(({ name }) => name));

/** Classes and global functions. */
export const NEW_GLOBALS = [...lacking(data.api), ...lacking(data.javascript.builtins)];

/** What has been added to the classes that were there already. `isUnique` if no older member has the same name. */
export const NEW_MEMBERS = members
  .filter(({ isOld, isOwnerOld, name }) => !isOld && isOwnerOld && /^[a-z][a-zA-Z0-9]{2,}$|^Segmenter$/.test(name))
  .map(({ owner, name }) => ({ owner, name, isUnique: !oldNames.has(name) }));

const { properties, selectors, types } = data.css;

export const NEW_CSS = {
  properties: lacking(properties),
  selectors: lacking(selectors),
  atRules: lacking(data.css["at-rules"]),
  functions: [...lacking(types), ...lacking(types.color)],
  units: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax", "dvh", "dvw", "svh", "svw", "lvh", "lvw", "lh", "rlh"],
};
