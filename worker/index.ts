export { app as default } from "./api/app.ts";
export { Lobby } from "./lobby/lobby.ts";
export { Player } from "./player/player.ts";
// Stored tables belong to the class name in wrangler.toml.
export { TableObject as Table } from "./table/table-object.ts";
