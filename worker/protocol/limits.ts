/** Every limit and waiting time that the protocol states. The two per-address limits are in wrangler.toml. */
export const LIMITS = {
  bodyBytes: 32_768,
  frameChars: 8_192,
  jsonDepth: 8,
  framesPerSecond: 30,
  frameBurst: 120,
  /** Sockets at one table that have no seat. */
  watchers: 200,
  socketsPerPlayer: 8,
  /** Sockets at one table that have not said hello. */
  ungreeted: 256,
  nameLength: 24,
  roomNameLength: 64,
  siteLength: 253,
  rememberedMoves: 64,
  /** Records kept by a table, and Results likewise. */
  keptRecords: 500,
} as const;

export const WAITS = {
  helloMs: 10_000,
  silenceMs: 150_000,
  awayMs: 10_000,
  idleMs: 30_000,
  missedTurns: 2,
  unattendedMs: 300_000,
  unjoinedMs: 3_600_000,
  /** How long quick play keeps a place for its caller. */
  placeMs: 10_000,
  /** How long the Lobby lists a table that it does not hear from. */
  listingMs: 600_000,
} as const;

/** Close codes. After the first three a client must not reconnect. */
export const CLOSE = { noHello: 4400, removed: 4403, noTable: 4404, silent: 4408, overLimit: 4429 } as const;
