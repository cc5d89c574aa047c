/** The lessons. `[6H]` is drawn as that card, and `*cargo*` marks a word where it is first explained. */
export const lessons = {
  progress: (step: number, steps: number): string => `${step} of ${steps}`,
  opponents: ["Bosun", "Pilot"],
  next: "Next",
  previous: "Previous lesson",
  skip: "Skip",
  enough: "That is enough to play",
  enoughNote:
    "The first to win enough rounds, usually three, wins the *match*. If a red box opens at the table, it is safe to tap “Let it in”. The ? button has the rest of the game on one screen.",
  more: "Learn the rest",
  finished: "That is the whole game",
  finishedNote: "The bots get stronger as you do, and Suggest will help if you are stuck.",
  again: "Start the lessons again",

  each: {
    out: {
      title: "The point",
      task: "You win by getting rid of all your cards. A number card takes that many more along, as its *cargo*. Tap [6H], then tap Ship.",
      done: "The 6 and its cargo of 6: all 7 of your cards went to Bosun. That is *going out*, and it wins the round.",
    },
    chain: {
      title: "Chains",
      task: "Cards that share a suit or a rank go together, in a *chain*. Each brings its own cargo. Tap [4S] [8S] [8D], then Ship.",
      done: "4 + 8 + 8 is 20 cargo: the 16 cards in your *Export* pile, and then the rest of your hand.",
    },
    stock: {
      title: "The Stock",
      task: "A real round starts with a shipload of cards, the *Stock*. While it lasts, all cargo comes from there. Ship [5H].",
      done: "Your hand *tops up* to 7 again, so nobody goes out until the Stock is gone. Until then, load the others with cargo.",
    },
    limit: {
      title: "The limit",
      task: "Each player is a *port*. Its *worker* holds its *limit*, which your first card, the *lead*, may not exceed. Bosun’s is [4D]. Ship [3C].",
      done: "Lit cards can come next, and grey ones cannot. Tap a grey one at any time to see why.",
    },
    target: {
      title: "Your target",
      task: "You choose which port to ship to: your *target*. Pilot has few cards, and may soon go out. Tap Pilot’s port, then ship any lit card.",
      done: "Load whoever is nearest to going out. A port is lit if your cards can go there. You can also drag a card onto it.",
    },
    draw: {
      title: "No card is lit",
      task: "All your cards are above the limit. Try another target if there is one. Here there is none, so tap Draw to take a card, then ship it.",
      done: "The more cards you hold, the longer you must rest after a draw. If there is no card to take, the button reads Pass.",
    },
    turnOver: {
      title: "The Stock runs out",
      task: "Cargo that is sent to you waits in your *Import* pile. The Stock is down to 5 cards. Ship [5H] to finish it, and watch your Import.",
      done: "Every Import *turns over*, to become an Export. Now cargo comes from your own cards. A warning sign marks a port that is close to going out.",
    },
    pick: {
      title: "Picking cargo",
      task: "With no Import or Export, cargo comes from your hand, and you *pick* it. Ship [2H]. Two cards are then picked for you: change them or not, and send them.",
      done: "High cards are the hardest to lead, so give those away. If time runs out, your highest go.",
    },
    king: {
      title: "King and Ace",
      task: "J, Q, K and A are *pictures*. A King sends your whole Import. With the Stock gone, an Ace sends your whole Export. Ship [KD] [AD].",
      done: "Both piles went. An Ace sends nothing while the Stock lasts, so keep one for the end.",
    },
    queen: {
      title: "The Queen",
      task: "A Queen repeats the cargo of the card before her. Ship [5D] [QD] [QS].",
      done: "5 + 5 + 5 cargo. A Jack is a gamble: it turns up a card, and sends twice its number.",
    },
    smuggle: {
      title: "Smuggling",
      task: "A later card may be above the limit, but then it must end the chain. It is *smuggled*. Ship [3C] and then [TC].",
      done: "Bosun had a few seconds to stop it, but that needs a picture card. So all 13 cargo landed.",
    },
    fire: {
      title: "Firing",
      task: "Bosun is smuggling [TH] to you. Stop its cargo: *fire* your worker, who loses the job for letting it by. That costs a picture.",
      done: "The 10 carried nothing, though the 4 before it still landed its cargo. With no worker, you now have no limit.",
    },
    hire: {
      title: "Hiring",
      task: "A low worker keeps big cards out, so *hire* one. Tap Hire, then [2D], then Confirm.",
      done: "If you have a worker already, the new one must be of the same suit, and the old one joins your Export.",
    },
    sabotage: {
      title: "Sabotage",
      task: "A chain of two can replace their worker: a *sabotage*. Tap Sabotage, then [3S] [9S]. The limit is now 9, so add [8H] and ship.",
      done: "The second card set the new limit. A picture above the old limit removes the worker altogether.",
    },
    bribe: {
      title: "Bribes",
      task: "A Joker is a *bribe*. Any card may follow it, whatever the limit, and firing cannot stop it. Ship [JO] and then [TS].",
      done: "The chain could even have gone on from there.",
    },
    locks: {
      title: "No turns",
      task: "While cargo lands, your port is *locked*. Ship [3S] anyway: the move is *armed*, which means that it waits and then goes by itself.",
      done: "After each move you rest for a moment. Meanwhile you have a *claim* on your target: nobody else may ship there.",
    },
  },

  /** Why a move did not do what its lesson asked. */
  slips: {
    drew: "Draw took one more card, and sent none.",
    passed: "Pass lets your move go by, and sends nothing.",
    hired: "Hire plays a card on your own side, and sends nothing.",
    sabotaged: "Those two cards went as a sabotage, which this lesson does not need. Tap the cards, then Ship.",
    partOfChain:
      "That was only part of the chain, so you still have cards. Tap all three before Ship, with [8S] in the middle.",
    wrongTarget: "That went to Bosun, who has plenty already. Tap Pilot’s port before you tap Ship.",
    keptCards:
      "You could have sent two cards, and sent fewer. A tap on a raised card puts it back, so leave two raised.",
    aceFirst: "The Ace emptied your Export while your Import had cards, and that ends a shipment. Put the King first.",
    pileLeft: "A pile is still with you. It takes the King and then the Ace, with nothing before them.",
    queenLed: "A Queen who leads has nothing to repeat. Start with [5D].",
    queenLeft: "That was not the 5 and both Queens. Lay [5D] first, so that each Queen has its cargo to repeat.",
    notSmuggled: "Every card was within the limit, so nothing was smuggled. Add [TC] before you tap Ship.",
    letIn: "You let it in, so its 10 cargo landed too. Choose to fire your worker.",
    notHired: "That was a shipment, and you still have no worker. Tap Hire first.",
    highWorker: "So high a worker lets most cards in. Hire [2D].",
    notSabotaged: "Those cards were shipped, so the worker stayed. Tap Sabotage first.",
    nothingShipped: "The worker changed, but you shipped nothing past it. Add [8H] before you send.",
    wastedJoker: "A Joker has no cargo of its own. Add [TS] after it before you tap Ship.",
  },
};
