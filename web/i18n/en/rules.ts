/** The rule book. */
export const rules = {
  title: "The rules of CIQ",
  intro: "Two to eight customs ports dump cargo on each other. The first to be rid of every card wins the round.",
  topics: {
    cards: {
      title: "Cards and piles",
      text: [
        "There is one deck for each player, with its two Jokers. Ranks run from 2 up to the Ace, and J, Q, K and A are pictures. Two cards match if they share a suit or a rank, or if either is a Joker.",
        "You have a secret Hand, an Import pile where cargo lands, a face-down Export pile, and a Tolerance pile. The top card of that is your worker, whose rank is your limit. With no worker, or a Joker, there is no limit.",
        "Everyone starts with a 6 as their worker, unless the table deals six cards to each Tolerance pile instead. After each move your Hand is topped up to seven from the shared Stock, so nobody can go out while it lasts.",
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
        "Any card may lie on a Joker. It counts as within the limit, so firing cannot stop it and the chain may go on.",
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
        "The more cards you hold, the longer you rest after a draw: half a rest more for each card over seven. The Draw button shows how long.",
        "An attack claims its target: nobody else may attack that port until you move again, or your claim runs out.",
        "You need never wait to choose. A move sent while you are held is armed, and the table plays it the instant it can. A table can also be set to take turns.",
      ],
    },
    hints: {
      title: "Hints",
      text: [
        "Suggest lays out a good move. While you hold ten cards or fewer, the page can also tell you when you can go out.",
        "Alone with bots you can always have both. Among people you have them for your first 15 rounds, a few seconds after you are free to act, and the others see a lamp on your port.",
      ],
    },
  },
};
