import type { Position, View } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { startPosition } from "@corner-suite/engine/position";
import { checkPosition, checkView } from "@corner-suite/engine/position-checks";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { GameFields } from "./messages.ts";
import type { BatchRequest } from "./requests.ts";

type Start = Omit<GameFields, "moves">;

/** The position before a request's moves. */
export function startOf({ rules: name, piles, position, cards }: Start): Position {
  const rules = resolveRules({ rules: name, piles });
  return position ? checkPosition({ ...position, rules, stock: cards }) : startPosition(rules, cards);
}

/** The fields of a request that starts from this position. */
export function startingFrom({ rules, piles, drawn, held, stock }: Position): Start {
  return { rules: rules.name, piles: rules.piles, position: { piles, drawn, held }, cards: stock };
}

/** The position whose deals a batch asks for, if it has one. Each card that is not face up is undrawn. */
export function viewOfBatch({ rules, piles, position }: BatchRequest): View | undefined {
  if (!position) return undefined;
  const faceUp = new Set([...position.piles.flat(), position.drawn, ...position.held]);
  const unseen = DECK.filter((card) => !faceUp.has(card));
  return checkView({ ...position, rules: resolveRules({ rules, piles }), unseen });
}
