/** What a release has exported, every later version must. `test/install/consumer.mts` does the same for the types. */
import { expect, test } from "vitest";
import * as client from "../../web/client/node.ts";
import * as embed from "../../web/element/events.ts";
import * as bots from "../../worker/game/bots/index.ts";
import * as engine from "../../worker/game/engine/index.ts";
import * as puzzles from "../../worker/game/puzzles/index.ts";

const ENGINE = `ACE CARDS DECK HAND_SIZE JACK JOKER KING LOCKS MAX_ACTIONS MAX_PLAYERS MIN_PLAYERS MODES OPENINGS PACES
  PACE_NAMES QUEEN RANKS RULE_CODES SUITS advance answererOf applyEvent below callTime canDraw cardsLeft cardsOf
  cardsShowing cargoOf carry copyPiles deal disarm endsSmuggled faceOf forecast fraction freeAt goesOut haulOf
  highestFirst holds holdsOn isAction isAnswer isBusy isLegal isPicture limitOf matches nextDue oneOf play rankOf resume
  rivalsOf seatAt seeded shuffled sightOf silentAnswer startRound stoppedByFiring suitOf targetOf whyNotCards whyNotHire
  whyNotSabotage whyNotShip whyNotStart waysOut windowAnswered windowFor windowMs without workerAfter`;

test.each([
  ["engine", engine, ENGINE],
  ["client", client, "ApiError connect connectRoom createApi newKey sightIn"],
  ["bots", bots, "STRENGTHS houseBot playRound playRounds"],
  ["puzzles", puzzles, "dailyPuzzle"],
  ["embed", embed, "EMBED_EVENTS"],
])("ciq-live/%s keeps its released names", (_, library, names) => {
  expect(Object.keys(library)).toEqual(expect.arrayContaining(names.split(/\s+/)));
});
