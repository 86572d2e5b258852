import { type Card, type IllegalMoveCode, type Move, type Position, statusOf } from "@corner-suite/engine";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import type { RuleId } from "./rule-texts.ts";

const RULE_OF_UNPLAYABLE = { lose: "LOSE", aside: "ASIDE", waste: "WASTE", hand: "HAND" } as const;

const RULE_OF_REFUSAL: Readonly<Record<IllegalMoveCode, RuleId[]>> = {
  "malformed-move": [],
  "game-over": ["OVER"],
  "must-place": ["PLACE"],
  "no-such-pile": ["PILES"],
  "card-in-stock": ["DRAW"],
  "card-set-aside": ["ASIDE"],
  "card-covered": ["SINGLE"],
  "no-pile-moves": ["STRICT"],
  "same-pile": ["SHIFT"],
  "does-not-fit": ["BUILD"],
};

/** The rule for a drawn card that fits no pile. */
export function unplayableRule({ rules }: Position): RuleId {
  return RULE_OF_UNPLAYABLE[rules.unplayable];
}

/** The rules that set one rule set apart from the others. */
export function rulesOfRuleSet(position: Position): RuleId[] {
  return [position.rules.pileMoves ? "SHIFT" : "STRICT", unplayableRule(position)];
}

/** The rules that make a legal move legal. */
export function rulesAllowing(position: Position, move: Move): RuleId[] {
  if (move === DRAW) return ["DRAW"];
  const { card, pileIndex } = placementOf(move);
  const target = position.piles[pileIndex].length === 0 ? "SPACE" : "BUILD";
  if (card === position.drawn) return ["PLACE", target];
  return [position.held.includes(card) ? unplayableRule(position) : "SHIFT", target];
}

/** The rules behind the reference engine's refusal of a move. */
export function rulesForbidding(position: Position, move: string, code: IllegalMoveCode): RuleId[] {
  if (code === "card-covered" && position.held.includes(move.slice(0, 2) as Card)) return ["WASTE"];
  return code === "game-over" ? ["OVER", ...rulesOfStatus(position)] : RULE_OF_REFUSAL[code];
}

/** The rules that say whether play goes on. */
export function rulesOfStatus(position: Position): RuleId[] {
  if (position.drawn !== null) return [statusOf(position) === "lost" ? "LOSE" : "PLACE"];
  if (position.stock.length === 0) return ["END", "WIN"];
  return position.held.length > 0 ? [unplayableRule(position)] : ["END"];
}

export function withoutRepeats<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}
