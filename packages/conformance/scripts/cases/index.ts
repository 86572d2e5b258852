import { RULE_SET_NAMES, type RuleSetName } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { MAX_PILES } from "@corner-suite/engine/rule-sets";
import type { GameRequest } from "@corner-suite/protocol";
import type { Vector } from "../../src/vectors.ts";
import { type Case, vectorsOf } from "./case.ts";
import { CROWDED_TABLES } from "./crowded.ts";
import { ENDINGS } from "./endings.ts";
import { HOLDING_CARDS } from "./holding.ts";
import { PLACING } from "./placing.ts";
import { SEARCHES } from "./searches.ts";
import { SHIFTING } from "./shifting.ts";
import { TURNS } from "./turns.ts";

/** The starts of three deals, as the rules page prints them. */
const PUBLISHED_DEALS = {
  "0": "QD 6S AS KH 3D 6C 4D JD",
  "1": "8D TS KH 7C 7D JC QH 8H",
  "9007199254740991": "2S 3H 8C 4S 6D KH 5C AS",
};

/** Plainly outside the notation. Spellings that a number parser may fairly take, such as `TD-01`, are left alone. */
const MALFORMED_MOVES = [
  "x",
  "TD",
  "TD-",
  "TD1",
  "TD:1",
  "TD-x",
  "TD-1x",
  "TD--1",
  "TD-1-2",
  "ZZ-1",
  "td-1",
  "10D-1",
  "DT-1",
];

const PILE_COUNTS: readonly Case[] = Array.from({ length: MAX_PILES }, (_, index) => ({
  name: `the first card may go on any pile from 1 to ${index + 1}`,
  cites: ["PILES", "SPACE"],
  under: [RULE_SET_NAMES[index % RULE_SET_NAMES.length]],
  piles: index + 1,
  game: "+8D",
  expect: { legal: Array.from({ length: index + 1 }, (_, pile) => `8D-${pile + 1}`).join(" ") },
}));

const ILLEGAL_INDEXES: readonly Case[] = [
  {
    name: "a malformed move is illegal, not an error",
    cites: ["DRAW"],
    piles: 2,
    game: "draw",
    expect: { illegal: 0 },
  },
  {
    name: "the first illegal move is the one that is named",
    cites: ["PLACE"],
    piles: 2,
    game: "+8D d 8D-1 8D-9 x",
    expect: { illegal: 1 },
  },
  { name: "a draw is a small d", cites: ["DRAW"], piles: 2, game: "D", expect: { illegal: 0 } },
  ...MALFORMED_MOVES.map(
    (move): Case => ({
      name: `${move} is not a way to place a card`,
      cites: ["PLACE"],
      piles: 2,
      game: `+TD ${move}`,
      expect: { illegal: 1 },
    }),
  ),
];

/** What the notation of a `Case` cannot say. */
function oddRequests(rules: RuleSetName): Vector[] {
  const game = { rules, piles: 2, cards: DECK } as const;
  const requests: Record<string, GameRequest> = {
    "an empty move is malformed": { op: "play", ...game, moves: ["d", ""] },
    "solve names an illegal move as play does": { op: "solve", ...game, moves: ["d", "d"], budget: 10 },
    "choose names an illegal move as play does": { op: "choose", ...game, moves: ["d", "d"], player: "greedy" },
  };
  return Object.entries(requests).map(([name, request]) => ({
    name: `${name} (${rules})`,
    cites: ["PLACE"],
    request,
    expect: { illegal: 1 },
  }));
}

/** The vectors whose expected values come from the rules. */
export function ruleVectors(): Vector[] {
  const deals = Object.entries(PUBLISHED_DEALS).map(
    ([deal, cards]): Vector => ({
      name: `deal ${deal} starts as the rules say`,
      cites: ["DEAL"],
      request: { op: "deal", deal },
      expect: { firstCards: cards.split(" ") },
    }),
  );
  const cases = [
    PLACING,
    PILE_COUNTS,
    SHIFTING,
    HOLDING_CARDS,
    ENDINGS,
    ILLEGAL_INDEXES,
    SEARCHES,
    TURNS,
    CROWDED_TABLES,
  ].flat();
  return [...deals, ...cases.flatMap(vectorsOf), ...RULE_SET_NAMES.flatMap(oddRequests)];
}
