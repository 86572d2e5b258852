/** Hints, solutions, the peek and the review. */
export const HELP_TEXTS = {
  step: "Next move",
  play: "Play the moves",
  pause: "Pause",
  winnable: "Can still be won",
  unwinnable: "Cannot be won now",
  unknown: "Too hard to tell",
  chanceNow: "Chance {chance}",
  adviseRun: "Carry the {count} cards from the {card} to pile {pile}.",
  progress: "{step} of {steps}",
  solution: "A solution, found by peeking at the stock.",
  solutionFromStart: "A solution from the start, found by peeking.",
  noSolution: "This deal cannot be won, however it is played.",
  savingMoves: "This keeps the win, as a peek at the stock shows.",
  goBack: "Go back to draw {draw}",
  watch: "Watch the solution",
};
