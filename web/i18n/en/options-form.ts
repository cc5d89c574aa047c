/** The labels of a table's Options. */
export const optionsForm = {
  level: "Level",
  opponents: "Opponents",
  seats: "Seats",
  pace: "Pace",
  mode: "Mode",
  winsNeeded: "Wins needed",
  opening: "Workers start with",
  openings: { "one-six": "One 6", "six-cards": "Six cards" },
  hints: "Allow hints",
};
