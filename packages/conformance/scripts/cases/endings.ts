import { type Case, HOLDING, LOSING, MOVING, RETURNING, run } from "./case.ts";

/** 39 cards in 78 moves: clubs, diamonds and hearts from king to ace, on piles 1 to 3. */
export const THREE_SUITS: string = `${run("KC", "AC", 1)} ${run("KD", "AD", 2)} ${run("KH", "AH", 3)}`;

/** The last cards of a game. */
export const ENDINGS: readonly Case[] = [
  {
    name: "all 52 cards on the tableau win, and leave no move",
    cites: ["WIN", "END", "OVER"],
    piles: 5,
    game: `${THREE_SUITS} ${run("KS", "AS", 4)}`,
    expect: { status: "won", score: 52, stock: 0, drawn: null, held: "", legal: "" },
  },
  {
    name: "the cards need not lie in four runs to win",
    cites: ["WIN"],
    piles: 6,
    game: `${THREE_SUITS} ${run("KS", "4S", 4)} 3S>5 AS>6 2S>5`,
    expect: { status: "won", score: 52 },
  },
  {
    name: "the last card has to be placed before the game is won",
    cites: ["END", "PLACE", "WIN"],
    piles: 5,
    game: `${THREE_SUITS} ${run("KS", "2S", 4)} +AS`,
    expect: { status: "playing", score: 51, stock: 0, drawn: "AS", legal: "AS-4 AS-5" },
  },
  {
    name: "cards still move before the last draw",
    cites: ["END", "SHIFT"],
    under: MOVING,
    piles: 5,
    game: `${THREE_SUITS} ${run("KS", "2S", 4)}`,
    expect: { stock: 1, legal: "d AC-4 AC-5 AD-4 AD-5 AH-4 AH-5 2S-5" },
  },
  {
    name: "no card moves in a won game",
    cites: ["OVER", "END"],
    under: MOVING,
    piles: 5,
    game: `${THREE_SUITS} ${run("KS", "AS", 4)} AS-5`,
    expect: { illegal: 104 },
  },
  {
    name: "a won game has no more draws",
    cites: ["OVER", "DRAW"],
    piles: 4,
    game: `${THREE_SUITS} ${run("KS", "AS", 4)} d`,
    expect: { illegal: 104 },
  },
  {
    name: "the last card loses if it fits no pile",
    cites: ["LOSE", "WIN"],
    under: LOSING,
    piles: 4,
    game: `${THREE_SUITS} ${run("QS", "AS", 4)} +KS`,
    expect: { status: "lost", score: 51, stock: 0, drawn: "KS", held: "", legal: "" },
  },
  {
    name: "holding the last card ends the game as a loss",
    cites: ["END", "WIN"],
    under: HOLDING,
    piles: 4,
    game: `${THREE_SUITS} ${run("KS", "4S", 4)} +2S 3S>4 +AS`,
    expect: { status: "lost", score: 50, stock: 0, drawn: null, held: "2S AS", legal: "" },
  },
  {
    name: "the last card has to be placed even in a game that cannot be won",
    cites: ["END", "PLACE"],
    under: HOLDING,
    piles: 4,
    game: `${THREE_SUITS} ${run("KS", "3S", 4)} +AS +2S`,
    expect: { status: "playing", drawn: "2S", legal: "2S-4" },
  },
  {
    name: "a card that is still held after the last one loses the game",
    cites: ["END", "WIN"],
    under: HOLDING,
    piles: 4,
    game: `${THREE_SUITS} ${run("KS", "3S", 4)} +AS 2S>4`,
    expect: { status: "lost", score: 51, drawn: null, held: "AS", legal: "" },
  },
  {
    name: "a held card cannot be played after the last card",
    cites: ["END", "OVER"],
    under: RETURNING,
    piles: 4,
    game: `${THREE_SUITS} ${run("KS", "3S", 4)} +AS 2S>4 AS-4`,
    expect: { illegal: 103 },
  },
  {
    name: "no card moves in a game that ended with a card held",
    cites: ["OVER", "END"],
    under: ["aside", "waste", "hand"],
    piles: 4,
    game: `${THREE_SUITS} ${run("KS", "3S", 4)} +AS 2S>4 AC-4`,
    expect: { illegal: 103 },
  },
  {
    name: "a game is won if its held cards are played before the last draw",
    cites: ["WIN", "END"],
    under: RETURNING,
    piles: 4,
    game: `${THREE_SUITS} ${run("KS", "4S", 4)} +2S 3S>4 2S-4 AS>4`,
    expect: { status: "won", score: 52, held: "" },
  },
];
