/** Every string of the page, in English. In a lesson, `[6H]` is drawn as that card. */
import { BIRDS } from "../../worker/protocol/names.ts";
import { REFUSALS } from "../../worker/protocol/refusals.ts";
import { pluralsOf } from "./locale.ts";

/** Someone in a sentence. */
export interface Who {
  name: string;
  you: boolean;
}

const plural = pluralsOf("en");
const many = (count: number, one: string, other = `${one}s`): string => `${count} ${plural(count, { one, other })}`;
const does = (who: Who, verb: string, third = `${verb}s`): string => (who.you ? `You ${verb}` : `${who.name} ${third}`);
const whom = (who: Who): string => (who.you ? "you" : who.name);
const whose = (who: Who): string => (who.you ? "your" : `${who.name}’s`);

export const en = {
  direction: "ltr" as "ltr" | "rtl",
  number: (value: number): string => String(value),
  /** A countdown, to a tenth when it is short. */
  seconds: (value: number): string => value.toFixed(value < 10 ? 1 : 0),
  secondsUnit: "s",
  range: (min: number, max: number): string => (min === max ? `${min}` : `${min}–${max}`),
  list: (items: string[]): string => items.join(", "),
  names: BIRDS,
  refusals: REFUSALS,

  card: {
    joker: "Joker",
    pictures: ["Jack", "Queen", "King", "Ace"],
    suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
    name: (rank: string, suit: string): string => `${rank} of ${suit}`,
    copies: (count: number): string => many(count, "copy", "copies"),
  },

  common: {
    close: "Close",
    cancel: "Cancel",
    home: "Home",
    you: "You",
    play: "Play",
    watch: "Watch",
    join: "Join",
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Select it and copy it by hand",
    yourName: "Your name",
    learn: "Learn to play",
    rules: "Rules",
    retry: "Try again",
    settings: "Settings",
    loading: "Loading…",
  },

  errors: {
    offline: "The server cannot be reached. Check your connection.",
    tooMany: "Too many tries from your network. Wait a minute.",
    noTable: "There is no such table. The code may be mistyped, or the table was closed after a time with no visitor.",
    server: "The server hit an error. Try again.",
    badCode: "A table’s code has 8 letters and digits, or 12 for a room.",
    noPage: "There is nothing at this address.",
    noRound: "That round has not been played here, or is no longer kept.",
    removed: "The host has removed you from this table.",
    crowded: "This table is crowded just now. Trying again…",
    blocked:
      "The server answers, but its live connection does not get through. This network, or a proxy, seems to block WebSockets. Try another network.",
    allowance: "This server has used up its allowance for today. Play goes on after midnight UTC.",
    closedTitle: "This berth is empty",
    newGame: "Start a new game",
  },

  home: {
    tagline: "Dump your cargo on the other ports. No turns: first to empty wins.",
    taglineTurns: "Dump your cargo on the other ports. First to empty wins.",
    backToMatch: "Back to your match",
    backToTable: "Back to your table",
    seatKept: "Your seat is kept.",
    finding: "Finding a table…",
    playNow: "Play now",
    playNowNote: "Four ports. Bots fill in until people come.",
    duel: "Duel",
    duelNote: "Two ports, blitz",
    bots: "Play the bots",
    botsNote: "Your level, your pace",
    friends: "Play with friends",
    friendsNote: "A private table",
    newHere: "New to CIQ?",
    newHereNote: "Learn it at the table, in three minutes.",
    code: "Have a code?",
    codeHint: "Code or link",
    tables: "Public tables",
    noTables: "Nobody is playing just now. Play now opens a table.",
    people: (count: number, seats: number): string => `${count} of ${seats} people`,
    recent: "Your recent matches",
    won: "Won",
    lost: "Lost",
    byBot: (wins: number): string => `(${wins} by a bot)`,
    left: "(left)",
    stranger: "Opponent",
    replayOf: (round: number): string => `Replay: round ${round}`,
    replays: "Replays",
    embed: "Put it on your site",
    credit: "CIQ is a game by Jason Reed.",
  },

  options: {
    levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
    paces: { blitz: "Blitz", standard: "Standard", relaxed: "Relaxed", custom: "Custom" },
    modes: { realtime: "Real time", turns: "Turns" },
  },

  room: {
    title: "Waiting room",
    invite: "Invite your friends",
    code: "Code to read aloud",
    link: "Link to this table",
    share: "Share",
    qr: "QR code",
    players: "Players",
    host: "Host",
    removeShort: "Remove",
    removed: (name: string): string => `${name} was removed.`,
    readmitShort: "Undo",
    readmit: (name: string): string => `Undo: let ${name} back in`,
    hideShort: "Hide",
    hide: (name: string): string => `Hide the name and emotes of ${name}`,
    show: "Show",
    hiddenName: "Hidden player",
    freeSeat: "Free seat",
    addBot: "Add a bot",
    remove: (name: string): string => `Remove ${name}`,
    options: "Options",
    start: "Start the match",
    needMore: "Invite a friend or add a bot to start.",
    waitingFor: (name: string): string => `Waiting for ${name} to start.`,
    quickLesson: "Learn it in 20 seconds",
    matchesWon: (count: number): string => `${many(count, "match", "matches")} won`,
    secondTab: "You are at this table in another tab too.",
    another: "Join as another player",
    leave: "Leave the table",
    leaveShort: "Leave",
    arrived: (name: string): string => `${name} is here`,
    starting: "The match is starting",
  },

  port: {
    limit: (rank: string): string => `limit ${rank}`,
    noLimit: "no limit",
    cardsLeft: (count: number): string => `${many(count, "card")} left`,
    wins: (count: number): string => many(count, "win"),
    hand: "Hand",
    import: "Import",
    export: "Export",
    bot: (level: string): string => `${level} bot`,
    away: "Away",
    covered: "Bot covering",
    locked: "Locked",
    resting: "Resting",
    busy: "Shipping",
    turn: "Turn",
    claimedBy: (name: string): string => `Claimed by ${name}`,
    target: "Target",
  },

  table: {
    title: "CIQ table",
    menu: "Menu",
    round: (number: number): string => `Round ${number}`,
    firstTo: (wins: number): string => `first to ${wins}`,
    clock: "Time left in the round",
    ports: "Ports",
    desk: "Your desk",
    hand: "Your hand",
    stock: "Stock",
    stockGone: "No Stock",
    log: "Log",
    crib: "How to play",
    keys: "Keyboard",
    emote: "Send an emote",
    emotes: { hello: "Hello!", nice: "Nice one!", wow: "Wow!", oops: "Oops", thanks: "Good game" },
    getReady: "Get ready",
    gist: "Be first to get rid of all your cards. Tap cards that match, then tap Ship.",
    connecting: "Connecting…",
    reconnecting: "Connection lost. Reconnecting…",
    paused: "The table is paused.",
    pausedForOthers: "The table is paused until its players are back.",
    leaving: "Leaving…",
    leaveUnheard: "No connection, so you have not left yet.",
    goAnyway: "Go anyway",
    news: {
      "too-few": "The match has ended, because too few players were left.",
      abandoned: "The last match has ended, because nobody was playing it.",
      newcomer: "Another person has joined, so the match starts afresh.",
      unseated: "You no longer have a seat at this table.",
    },
    resume: "Play on",
    covered: "A bot is playing for you.",
    takeBack: "Take my seat back",
    next: "You are next: you will be dealt in when this round ends.",
    full: "Every seat is taken. You get the next one that comes free.",
    inLine: (place: number): string => `Every seat is taken. You are number ${place} in line.`,
    stalled: "You have a seat at the next deal, if the players here go on.",
    leaveLine: "Leave the line",
    watching: "You are watching.",
    nextUp: "You are in the next round.",
    sitDown: "Take a seat",
    pointers: [
      "Tap a lit card. Grey ones are above the target’s limit.",
      "Add cards of the same suit or rank, then tap Ship.",
      "Each number drags that many more cards along. Keep shipping!",
      "Now you ship from your own piles. Reach 0 to win.",
    ],
  },

  move: {
    ship: "Ship",
    sabotage: "Sabotage",
    hire: "Hire",
    confirm: "Confirm",
    sabotageOnly: "Only sabotage",
    draw: "Draw",
    pass: "Pass",
    undo: "Undo",
    suggest: "Suggest",
    shipHint: (name: string): string => `Tap lit cards to ship them to ${name}.`,
    stuckHint: "No card fits this port’s limit. You can draw.",
    sabotageHint: (name: string): string => `Tap two matching cards. The second becomes ${name}’s worker.`,
    hireHint: "Tap a card to be your worker. Its rank is your limit.",
    newLimit: (limit: string): string => `Sabotage: ${limit}. Now add a shipment.`,
    hiring: (limit: string): string => `Your port will have ${limit}.`,
    carries: (cards: number, cargo: string): string => `${many(cards, "card")} + ${cargo} cargo`,
    smuggled: "smuggled",
    wins: "wins the round!",
    mayWin: "may win!",
    aboveLimit: (card: string, limit: string): string => `${card} is above the limit of ${limit}, so it cannot lead.`,
    mismatch: (card: string, last: string): string => `${card} has neither the suit nor the rank of ${last}.`,
    oneAtATime: "Your last move is still waiting. Cancel it to send this one.",
    chooseFirst: "Choose the cards first: tap those that are lit.",
    suggested: (move: string): string => `The best you can do now is ${move}.`,
    free: "Free to act",
    yourTurn: "Your turn",
    theirTurn: (name: string): string => `${name}’s turn`,
    sending: "Sending…",
    offline: "No connection",
    unsent: "Sending… no connection",
    cancelling: "Cancelling…",
    tooLate: "Too late to cancel: that move had been played.",
    armed: "Armed",
    waits: {
      busy: "Awaiting an answer",
      resting: "Resting",
      locked: "Port locked",
      claimed: "Target claimed",
    },
  },

  window: {
    smuggled: (name: string): string => `${name} is smuggling`,
    choice: (cargo: string): string =>
      `Firing stops ${cargo} cargo. It costs a picture and your worker: no limit until you hire.`,
    noPicture: (cargo: string): string => `It carries ${cargo} cargo. You hold no picture (J, Q, K, A) to fire with.`,
    fire: "Fire with",
    accept: "Let it in",
    owed: (count: number): string => `Pick up to ${many(count, "card")}`,
    pickHint: "Your piles are empty, so the rest of the cargo is your own cards. Tap to choose which.",
    send: (count: number): string => `Ship ${many(count, "card")}`,
  },

  result: {
    round: (who: Who): string => `${does(who, "win")} the round`,
    match: (who: Who): string => `${does(who, "win")} the match!`,
    sharedRound: (names: string): string => `${names} share the round`,
    sharedMatch: (names: string): string => `${names} share the match!`,
    nobody: "Nobody wins this round",
    shippedOut: (who: Who, count: number, to: Who): string =>
      `This shipment put ${whose(who)} last ${many(count, "card")} on ${whose(to)} port.`,
    reasons: {
      out: "With the Stock gone, no card was left in Hand, Import or Export.",
      clock: "Time ran out, so the fewest cards win.",
      passed: "Everyone passed, so the fewest cards win.",
      actions: "After 2,000 moves, the fewest cards win.",
    },
    byBot: (who: Who): string => `A bot was playing for ${whom(who)}.`,
    noShipment: "Nobody shipped anything.",
    nextRound: (seconds: number): string => `Next round in ${seconds}`,
    nextMatch: (seconds: number): string => `Next match in ${seconds}`,
    rematch: "Rematch",
    changeTable: "Options",
    replay: "Replay",
  },

  log: {
    ship: (from: Who, to: Who, cards: string, cargo: number): string =>
      `${does(from, "ship")} ${cards}${cargo > 0 ? ` and ${cargo} cargo` : ""} to ${whom(to)}.`,
    smuggle: (from: Who, to: Who, cards: string): string =>
      `${does(from, "ship")} ${cards} to ${whom(to)}, smuggling the last.`,
    cargo: (from: Who, to: Who, cargo: number): string => `${does(from, "land")} ${cargo} cargo on ${whom(to)}.`,
    kept: (who: Who): string => `${does(who, "keep")} the whole hand.`,
    shown: (cards: string): string => `The Jack turns up ${cards}.`,
    sabotage: (from: Who, to: Who, limit: string): string => `${does(from, "sabotage")} ${whose(to)} worker: ${limit}.`,
    fire: (who: Who, card: string): string =>
      `${does(who, "fire")} the worker with ${card}, stopping the smuggled card.`,
    accept: (who: Who): string => `${does(who, "let")} the smuggled card in.`,
    picking: (who: Who): string => `${does(who, "owe")} cargo from the hand.`,
    hire: (who: Who, limit: string): string => `${does(who, "hire")} a worker: ${limit}.`,
    draw: (who: Who): string => `${does(who, "draw")} a card.`,
    pass: (who: Who): string => `${does(who, "pass", "passes")}.`,
    stockOut: "The Stock is gone! Every Import turns over to become an Export.",
    deal: (round: number): string => (round === 1 ? "A new match starts." : `Round ${round} is dealt.`),
    joined: (name: string): string => `${name} sits down.`,
    left: (name: string): string => `${name} leaves.`,
    away: (name: string): string => `${name} is away.`,
    back: (name: string): string => `${name} is back.`,
    covered: (name: string): string => `A bot covers for ${name}.`,
    renamed: (name: string): string => `A player is now called ${name}.`,
  },

  embed: {
    quick: "Take a seat at a public table.",
    empty: "Nobody is here just now.",
    playing: "At the table",
    badValue: (attribute: string): string => `This game’s “${attribute}” attribute is wrong.`,
  },

  learn: {
    progress: (step: number, steps: number): string => `Lesson ${step} of ${steps}`,
    opponent: "Bosun",
    next: "Next",
    skip: "Skip",
    again: "Not quite. Try it again.",
    finished: "That is the whole game",
    finishedNote: "Now a relaxed match against an easy bot. Suggest will help if you are stuck.",
    play: "Play an easy bot",
  },

  lessons: {
    ship: {
      title: "Ship",
      task: "You win by getting rid of your cards. Tap [5H], then tap Ship.",
      done: "A number drags that many more cards from the Stock onto their pile.",
    },
    chain: {
      title: "Chain",
      task: "Cards that share a suit or a rank make a chain. Ship three or more at once, such as [4S] [8S] [8D].",
      done: "Every card in a chain brings its own cargo.",
    },
    limit: {
      title: "The limit",
      task: "Their worker holds [4D], so your first card must be 4 or lower. Find it and ship it.",
      done: "Grey cards cannot come next. Tap one at any time to hear why.",
    },
    smuggle: {
      title: "Smuggle",
      task: "The last card of a chain may break the limit. Ship [3C] and then [TC].",
      done: "They held no picture, so they could not stop it.",
    },
    fire: {
      title: "Fire",
      task: "Now Bosun is smuggling to you. Fire your worker with a picture to stop that card’s cargo.",
      done: "Stopped, but with no worker you have no limit.",
    },
    hire: {
      title: "Hire",
      task: "A low worker keeps big cards out. Tap Hire, then [2D], then Confirm.",
      done: "If you have a worker already, the new one must be of the same suit.",
    },
    bribe: {
      title: "Bribe",
      task: "A Joker is a bribe: any card may follow it, and cannot be fired at. Ship [JO] and then [TS].",
      done: "The chain could even have gone on from there.",
    },
    sabotage: {
      title: "Sabotage",
      task: "Two matching cards change their worker. Tap Sabotage, then [3S] [9S], then add [8H] and ship.",
      done: "The second card set the new limit. A picture above the old limit removes the worker altogether.",
    },
    pictures: {
      title: "Pictures",
      task: "A Queen doubles the card before her, and a King sends your whole Import. Ship [5D] [QD] [KD].",
      done: "A Jack gambles on the next card, and an Ace sends your whole Export.",
    },
    out: {
      title: "Going out",
      task: "Once the Stock is gone, cargo comes from your own cards. Ship [6C] [9C] to be rid of them all.",
      done: "No cards left: the round is yours.",
    },
    locks: {
      title: "Locks",
      task: "While cargo lands, your port is locked. Ship now anyway: the move waits, then goes by itself.",
      done: "There are no turns. You only rest after each move, and your target is yours for a moment.",
    },
  },

  crib: [
    "Be first with no cards in Hand, Import and Export. That is the big number.",
    "Ship a chain that matches in suit or rank. Each number brings that much cargo.",
    "The first card must be within the limit. The last may be smuggled above it.",
    "Fire at a smuggled card with a picture. It costs your worker.",
    "Sabotage with two cards: the second is their new limit. Hire to set yours.",
  ],

  powers: {
    JO: "A bribe: anything may follow it.",
    JS: "Turns up a card, and sends twice its number.",
    QH: "Doubles the card before her.",
    KC: "Sends your whole Import.",
    AD: "Sends your whole Export, once the Stock is gone.",
  },

  rulesTitle: "The rules of CIQ",
  rulesIntro: "Two to eight customs ports dump cargo on each other. The first to be rid of every card wins the round.",
  rules: {
    cards: {
      title: "Cards and piles",
      text: [
        "There is one deck for each player, with its two Jokers. Ranks run from 2 up to the Ace, and J, Q, K and A are pictures. Two cards match if they share a suit or a rank, or if either is a Joker.",
        "You have a secret Hand, an Import pile where cargo lands, a face-down Export pile, and a Tolerance pile. The top card of that is your worker, whose rank is your limit. With no worker, or a Joker, there is no limit.",
        "Everyone starts with a 6 as their worker. After each move your Hand is topped up to seven from the shared Stock.",
      ],
      caption: "Each of these matches the next.",
    },
    ship: {
      title: "Shipping",
      text: [
        "Lay one or more cards on an opponent’s Import. The first must not be above their limit, and each of the others must match the one before.",
        "Each number card then moves that many cards of cargo onto their Import: from the Stock while it lasts, and after that from your own Export.",
      ],
      caption: "Three cards and 6 + 2 + 2 cargo.",
    },
    smuggle: {
      title: "Smuggling and firing",
      text: [
        "The last card of a chain may be above the limit. It is smuggled, and nothing may follow it.",
        "The target has a few seconds to fire their worker by playing a picture. The smuggled card then carries nothing, but the worker’s pile and the picture go under the target’s Export, leaving them with no limit.",
      ],
      caption: "Against a limit of 9: 20 cargo, or 10 if they fire.",
    },
    bribe: {
      title: "Bribes",
      text: [
        "Any card may lie on a Joker. It counts as within the limit, so it cannot be fired at and the chain may go on.",
      ],
      caption: "Against a limit of 3: 11 cargo, and no firing.",
    },
    sabotage: {
      title: "Sabotage",
      text: [
        "Lay exactly two cards on an opponent’s worker: the first within their limit, the second matching the first. The second is their new limit. If it is a picture above the old limit, the whole pile goes under their Export and they have no limit.",
        "You may ship to the same opponent in the same move, against the new limit.",
      ],
      caption: "Against a limit of 6, these remove the worker.",
    },
    hire: {
      title: "Hiring, drawing and passing",
      text: [
        "To hire, play a card of your worker’s suit. Your Tolerance pile goes under your Export, and the card starts a new one. Any card will do if you have no worker, or if either card is a Joker.",
        "Or draw one card. You may pass only when there is nothing to draw.",
      ],
      caption: "The 2 may replace the 6.",
    },
    pictures: {
      title: "What pictures carry",
      text: [
        "A picture has no number, and carries this instead. A Jack’s own card goes too; a picture or Joker turned up brings no more.",
      ],
      caption: "Three cards and 5 + 5 + 5 cargo.",
    },
    end: {
      title: "When the Stock runs out",
      text: [
        "The shipment that takes the last Stock card stops there, and everyone turns their Import over onto their Export. From then on you draw from your Export, and when it is empty you turn your Import over again.",
        "While your Import holds cards, a shipment stops when your Export runs out. If both are empty, the cargo still owed comes from your Hand, and you choose which cards go.",
      ],
      caption: "King then Ace sends both piles. Ace then King sends only the Export.",
    },
    winning: {
      title: "Winning",
      text: [
        "Once the Stock is gone, you win the round the moment your Hand, Import and Export are all empty. Your last card must leave by shipment. If time runs out or everyone passes, the fewest cards win.",
        "A match goes to the first player to win three rounds, unless the table says otherwise.",
      ],
      caption: "With no limit in the way, and ten cards or fewer in Hand and Export besides, these take you out.",
    },
    time: {
      title: "Real time",
      text: [
        "There are no turns. After each move you rest for a moment. While a shipment to you is landing you are locked, and cannot attack.",
        "An attack claims its target: nobody else may attack that port until you move again, or your claim runs out.",
        "You need never wait to choose. A move sent while you are held is armed, and the table plays it the instant it can. A table can also be set to take turns.",
      ],
    },
  },

  form: {
    level: "Level",
    opponents: "Opponents",
    seats: "Seats",
    pace: "Pace",
    mode: "Mode",
    winsNeeded: "Wins needed",
    opening: "Workers start with",
    openings: { "one-six": "One 6", "six-cards": "Six cards" },
    hints: "Allow Suggest",
  },

  settings: {
    language: "Language",
    theme: "Theme",
    themes: { auto: "Auto", light: "Light", dark: "Dark" },
    fourColours: "Four-colour deck",
    sound: "Sound and vibration",
    emotes: "Show emotes",
  },

  keys: {
    cards: "Choose one of the first ten cards",
    arrows: "Move along the hand; Space chooses",
    send: "Send the move",
    target: "Next target",
    cancel: "Clear the move, or cancel an armed one",
    fire: "Fire",
    help: "These keys",
  },

  replay: {
    hands: "All hands",
    back: "Step back",
    forward: "Step forward",
    pause: "Pause",
    position: "Move",
    step: (step: number, steps: number): string => `${step} of ${steps}`,
    toTable: "Table",
  },

  snippet: {
    title: "Put CIQ on your site",
    intro: "Choose what your readers get, try it here, and paste two lines into your page.",
    room: "Room name",
    accent: "Accent colour",
    code: "The snippet",
    preview: "Live preview",
  },
};

/** All the strings of a language. */
export type Text = typeof en;
