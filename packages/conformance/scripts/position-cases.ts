import { RANKS } from "@corner-suite/engine/cards";
import { ASIDE, type Case, HAND, HOLDING, LOSING, MOVING, RETURNING, STRICT, WASTE } from "./case.ts";

/** One suit from its king down to the given rank. */
function suit(letter: string, lowest = "A"): string {
  const ranks = RANKS.slice(RANKS.indexOf(lowest as (typeof RANKS)[number]));
  return ranks
    .map((rank) => rank + letter)
    .reverse()
    .join(" ");
}

const THREE_SUITS = [..."CDH"].map((letter) => suit(letter)).join(" / ");

/** Starts other than an empty table. Many are ones that no play reaches. */
export const POSITIONS: readonly Case[] = [
  {
    name: "an empty position is the start of a game",
    cites: ["SETUP"],
    piles: 2,
    from: "-",
    expect: { status: "playing", score: 0, stock: 52, drawn: null, held: "", piles: ["", ""], legal: "d" },
  },
  {
    name: "a position's piles keep their places, and its cards score",
    cites: ["SCORE", "PILES"],
    piles: 4,
    from: "- / KH QS JD / - / 7C 6D",
    expect: { status: "playing", score: 5, stock: 47, piles: ["", "KH QS JD", "", "7C 6D"] },
  },
  {
    name: "the first of a position's cards is drawn next",
    cites: ["DRAW"],
    piles: 2,
    from: "KH QS",
    game: "JD>1 +5C",
    expect: { stock: 48, drawn: "5C", piles: ["KH QS JD", ""], legal: "5C-2" },
  },
  {
    name: "a position's drawn card has to be placed first",
    cites: ["PLACE"],
    piles: 3,
    from: "6D / 7C; drawn 5H",
    expect: { status: "playing", score: 2, stock: 49, drawn: "5H", legal: "5H-1 5H-3" },
  },
  {
    name: "the moves from a position are counted from 0",
    cites: ["PLACE"],
    piles: 3,
    from: "6D / 7C; drawn 5H",
    game: "5H-1 d d",
    expect: { illegal: 2 },
  },
  {
    name: "a position's drawn card that fits no pile has lost",
    cites: ["LOSE", "OVER"],
    under: LOSING,
    piles: 2,
    from: "6D / 7C; drawn KH",
    expect: { status: "lost", drawn: "KH", legal: "" },
  },
  {
    name: "the top cards of a position may move",
    cites: ["SHIFT", "SINGLE"],
    under: MOVING,
    piles: 3,
    from: "7C 6D / 8S / 7H",
    expect: { legal: "6D-3 7H-2 d" },
  },
  {
    name: "the cards of a position stay where they are",
    cites: ["STRICT"],
    under: STRICT,
    piles: 3,
    from: "7C 6D / 8S / 7H",
    expect: { legal: "d" },
  },
  {
    name: "a position's set-aside card stays aside, though it fits",
    cites: ["ASIDE"],
    under: ASIDE,
    piles: 1,
    from: "8S; held 7H",
    expect: { status: "playing", score: 1, stock: 50, held: "7H", legal: "d" },
  },
  {
    name: "the last of a position's held cards is the top of the waste",
    cites: ["WASTE"],
    under: WASTE,
    piles: 1,
    from: "8S; held 7H 7C",
    expect: { held: "7H 7C", legal: "7C-1 d" },
  },
  {
    name: "each of a position's held cards is in the hand",
    cites: ["HAND"],
    under: HAND,
    piles: 1,
    from: "8S; held 7H 7C 2D",
    expect: { held: "7H 7C 2D", legal: "7H-1 7C-1 d" },
  },
  {
    name: "a card that is held later comes after those of the position",
    cites: ["DRAW"],
    under: HOLDING,
    piles: 1,
    from: "8S; held KH 2C",
    game: "+5D",
    expect: { drawn: null, held: "KH 2C 5D", stock: 48 },
  },
  {
    name: "a position's held card waits while a drawn card is placed",
    cites: ["PLACE"],
    under: HOLDING,
    piles: 1,
    from: "8S; drawn 7D; held 7H",
    expect: { legal: "7D-1" },
  },
  {
    name: "a position with every card on a pile is won",
    cites: ["WIN", "OVER"],
    piles: 5,
    from: `${THREE_SUITS} / ${suit("S")}`,
    expect: { status: "won", score: 52, stock: 0, legal: "" },
  },
  {
    name: "a position with nothing to draw is over, though a held card fits",
    cites: ["END", "WIN"],
    under: HOLDING,
    piles: 4,
    from: `${THREE_SUITS} / ${suit("S", "2")}; held AS`,
    expect: { status: "lost", score: 51, legal: "" },
  },
  {
    name: "perft counts from the position",
    cites: ["PLACE", "DRAW"],
    under: STRICT,
    piles: 3,
    from: "6D / 7C; drawn 5H",
    next: "4S",
    depth: 3,
    expect: { count: 3 },
  },
  {
    name: "a solution starts by placing the position's drawn card",
    cites: ["WIN", "PLACE"],
    piles: 4,
    from: `${THREE_SUITS} / ${suit("S", "3")}; drawn 2S`,
    expect: { verdict: "winnable" },
  },
  {
    name: "a position's held card can come back in time",
    cites: ["WIN", "END"],
    under: RETURNING,
    piles: 4,
    from: `${THREE_SUITS} / ${suit("S", "3")}; held 2S`,
    expect: { verdict: "winnable" },
  },
  {
    name: "a position with a card set aside is unwinnable",
    cites: ["ASIDE", "WIN"],
    under: ASIDE,
    piles: 5,
    from: `${THREE_SUITS} / ${suit("S", "3")}; held AS`,
    expect: { verdict: "unwinnable" },
  },
  {
    name: "a player starts from the position",
    cites: ["PLACE"],
    piles: 2,
    from: "6D / 9C; drawn 5H",
    player: "greedy",
    expect: {},
  },
];
