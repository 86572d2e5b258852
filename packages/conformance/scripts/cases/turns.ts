import { type Case, run, STRICT, WASTE } from "./case.ts";
import { THREE_SUITS } from "./endings.ts";

/** Positions with one legal turn, where a player with other rules in mind is tempted by another. */
export const TURNS: readonly Case[] = [
  {
    name: "a player has no move in a won game",
    cites: ["OVER", "WIN"],
    piles: 5,
    game: `${THREE_SUITS} ${run("KS", "AS", 4)}`,
    player: "greedy",
    expect: {},
  },
  {
    name: "a player does not free a pile by a pile move",
    cites: ["STRICT"],
    under: STRICT,
    piles: 2,
    game: "8D>1 7H>2",
    player: "greedy",
    expect: {},
  },
  {
    name: "a player does not reach under the top of the waste",
    cites: ["WASTE"],
    under: WASTE,
    piles: 1,
    game: "8D>1 +6S +KC 7H>1",
    player: "greedy",
    expect: {},
  },
];
