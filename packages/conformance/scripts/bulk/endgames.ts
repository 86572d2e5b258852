import type { Position, RuleSetName } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import type { GameFields } from "@corner-suite/protocol";
import { Dice } from "../../src/fuzz/dice.ts";
import { referenceVector } from "../../src/fuzz/oracle.ts";
import { momentsOf, withShuffledStock } from "../../src/fuzz/questions.ts";
import { steerGame } from "../../src/fuzz/steer.ts";
import { replay } from "../../src/replay.ts";
import type { Vector } from "../../src/vectors.ts";
import { explore } from "./search.ts";
import { OTHER_GAMES, SHORTCUTS } from "./traps.ts";

const GAMES = 500;
const POSITIONS_A_GAME = 4;
const MOST_CARDS_LEFT = 12;
const MOST_MERGED_POSITIONS = 150;
/** Many times the positions of these endgames, for a solver that merges nothing or counts every move. */
const BUDGET = 1000;

interface Endgame {
  readonly game: GameFields;
  readonly wins: boolean;
  readonly size: number;
}

/**
 * For each trap, the cheapest endgame found that springs it. A wrong solver has to finish its search
 * to give a wrong verdict, and a slow one has to get through them all, so small is better on both counts.
 */
export function endgameVectors(rules: RuleSetName, seed: number): Vector[] {
  const cheapest = new Map<string, Endgame>();
  for (const game of sampleEndgames(rules, new Dice(seed))) {
    const { position } = replay(game);
    const whole = explore(position, MOST_MERGED_POSITIONS);
    if (!whole) continue;
    const traps = trapsOf(position, whole.wins, (trap) => (cheapest.get(trap)?.size ?? Infinity) > whole.size);
    for (const trap of traps) cheapest.set(trap, { game, ...whole });
  }
  const vectors = new Map<GameFields, Vector>();
  for (const [trap, { game, wins }] of cheapest) {
    const request = { op: "solve", ...game, budget: BUDGET } as const;
    vectors.set(game, referenceVector(`${trap} (${rules})`, request, { verdict: wins ? "winnable" : "unwinnable" }));
  }
  return [...vectors.values()];
}

function* sampleEndgames(rules: RuleSetName, dice: Dice): Generator<GameFields> {
  for (let count = 0; count < GAMES; count++) {
    const moments = momentsOf(steerGame(dice, { rules, piles: dice.between(4, 8) }, DECK_SIZE));
    const late = moments.filter(({ position }) => isTightEndgame(position));
    for (const moment of dice.shuffled(late).slice(0, POSITIONS_A_GAME)) yield withShuffledStock(dice, moment);
  }
}

/** With piles to spare there is no trap, and much to search. */
function isTightEndgame({ rules, piles, held, stock }: Position): boolean {
  if (stock.length < 2 || stock.length > MOST_CARDS_LEFT || (held.length > 0 && !heldCardsReturn(rules))) return false;
  return !rules.pileMoves || piles.filter((pile) => pile.length === 0).length <= 1;
}

/** The traps that a position springs, of those that it could be the cheapest for. */
function trapsOf(position: Position, wins: boolean, isOpen: (trap: string) => boolean): string[] {
  const tests: [string, () => boolean | undefined][] = wins
    ? Object.entries(SHORTCUTS).map(([name, shortcut]) => [
        `an endgame whose every win ${name}`,
        (): boolean => explore(position, MOST_MERGED_POSITIONS, shortcut)?.wins === false,
      ])
    : Object.entries(OTHER_GAMES).map(([name, change]) => [
        `an endgame that could be won only with ${name}`,
        (): boolean | undefined => explore(change(position), MOST_MERGED_POSITIONS)?.wins,
      ]);
  return tests.filter(([trap, isSprung]) => isOpen(trap) && isSprung()).map(([trap]) => trap);
}
