import { dealCards, type RuleSetName, referenceEngine } from "@corner-suite/engine";
import { DRAW } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { DEFAULT_PILES } from "@corner-suite/engine/rule-sets";
import type { GameFields } from "@corner-suite/protocol";
import { startOf } from "@corner-suite/protocol/start";
import { referenceVector } from "../../src/fuzz/oracle.ts";
import type { Vector } from "../../src/vectors.ts";
import { explore } from "./search.ts";
import { SHIFTING_SHORTCUTS } from "./traps.ts";

const WINNABLE_DEALS = [6, 33, 130, 146, 156, 170];
const MOST_POSITIONS = 300;
const BUDGET = 1000;

/** For each shortcut, the smallest search found in which it misses the win. */
type Cheapest = Map<string, { game: GameFields; size: number }>;

/**
 * Long series of pile moves are needed in the middle of a game, and hardly ever at its end. These positions lie
 * on the way to a win, and a shortcut soon runs dry in each. A sound solver may well answer `unknown`.
 */
export function middleGameVectors(): Vector[] {
  const standard = cheapestGames("standard");
  // Aside has the same wins. Its own games also suit a solver that plays on after a card is set aside, but are fewer.
  const aside = new Map([...standard, ...cheapestGames("aside")]);
  return [...vectorsOf("standard", standard), ...vectorsOf("aside", aside)];
}

function cheapestGames(rules: RuleSetName): Cheapest {
  const cheapest: Cheapest = new Map();
  for (const deal of WINNABLE_DEALS) {
    const game = { rules, piles: DEFAULT_PILES, cards: dealCards(deal) };
    const { moves } = referenceEngine.solve(game);
    let position = startOf(game);
    for (const [index, move] of moves.entries()) {
      const startsLongTurn = moves[index - 2] === DRAW && !moves.slice(index, index + 2).includes(DRAW);
      for (const [name, shortcut] of startsLongTurn ? Object.entries(SHIFTING_SHORTCUTS) : []) {
        const found = explore(position, (cheapest.get(name)?.size ?? MOST_POSITIONS) - 1, shortcut);
        if (found?.wins === false) cheapest.set(name, { game: { ...game, moves: moves.slice(0, index) }, ...found });
      }
      position = advance(position, move);
    }
  }
  return cheapest;
}

function vectorsOf(rules: RuleSetName, cheapest: Cheapest): Vector[] {
  return [...cheapest].map(([name, { game }]) => {
    const request = { op: "solve", ...game, rules, budget: BUDGET } as const;
    return referenceVector(`a middle game whose every win ${name} (${rules})`, request, { verdict: "winnable" });
  });
}
