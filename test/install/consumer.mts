/** Type-checked against the installed package, and never run. */
import { type Bot, houseBot, playRounds, type Tally } from "ciq-live/bots";
import { connect, createApi, type MoveResult, type Result, sightIn } from "ciq-live/client";
import { type Card, forecast, type Move } from "ciq-live/engine";

import { dailyPuzzle } from "ciq-live/puzzles";

type Holds<Whole, Part> = Part extends Whole ? true : false;

const api = createApi("http://127.0.0.1:8787");
const { id, url } = await api.createTable({ seats: 2, pace: { restMs: 0 } });
const table = connect(url, { name: "Heron" });
table.on("state", (state) => {
  const sight = sightIn(state);
  if (sight) forecast(sight, { type: "attack", target: 1, ship: state.you.hand });
});

export const answer: MoveResult = await table.move({ type: "hire", card: "6H" });
export const result: Result = await api.getResult(id, 1);

await api.createTable({ position: dailyPuzzle("2027-01-31").position });

const bot: Bot = { act: houseBot(40).act };
export const tally: Tally = playRounds([bot, houseBot("easy")], { rounds: 2 });

// These would fail if a declaration had decayed to `any`.
export const strict: [Holds<Card, "1H">, Holds<Move, { type: "steal" }>, Holds<Result["winners"], string>] = [
  false,
  false,
  false,
];

export type {
  Api,
  Command,
  Connection,
  ConnectionEvents,
  ConnectOptions,
  Emote,
  Emoted,
  GameEvent,
  Level,
  Link,
  LogEntry,
  MatchEnded,
  NumberedResult,
  Offered,
  OptionChanges,
  Options,
  OptionsRequest,
  Phase,
  PlayEvent,
  QuickRequest,
  RefusalCode,
  Refused,
  RoomConnection,
  RoomState,
  RoundRecord,
  SeatView,
  ServerMessage,
  Socket,
  SocketClass,
  Standing,
  Standings,
  State,
  Status,
  Summary,
  TableEvent,
  Tournament,
  View,
  You,
} from "ciq-live/client";
export type { CiqTableAttributes, CiqTableElement, EmbedEvents } from "ciq-live/embed";
// Every type that a release has exported.
export type {
  Action,
  Answer,
  Armed,
  Attack,
  Attempt,
  Claim,
  EndReason,
  Forecast,
  Happening,
  Haul,
  Hold,
  Lock,
  Mode,
  Opening,
  Outcome,
  Pace,
  PaceName,
  PileFace,
  Piles,
  Port,
  PortFace,
  Position,
  Random,
  Rank,
  Round,
  RoundEvent,
  RuleCode,
  Rules,
  Sight,
  Source,
  Span,
  Suit,
  Surface,
  Timers,
  Verdict,
  Window,
  Work,
} from "ciq-live/engine";
