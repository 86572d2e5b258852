import type { Card, Move, Pile, RuleSetName, View } from "@corner-suite/engine";
import type { MoveKey } from "@corner-suite/engine/players/move-random";
import { uncheckedLegalMoves } from "@corner-suite/engine/position";

/** Asks a player for its next moves. It is never told the deal, or the order of the stock. */
export type TurnRequest = {
  readonly op: "turn";
  readonly view: {
    readonly rules: RuleSetName;
    readonly piles: readonly Pile[];
    readonly drawn: Card | null;
    readonly held: readonly Card[];
    /** The undrawn cards, sorted from AC to KS. */
    readonly unseen: readonly Card[];
  };
  readonly legal: readonly Move[];
  readonly seed: number;
};

/** A player that makes more moves than this without a draw is taken to go round in a circle. */
export const MOST_MOVES_BETWEEN_DRAWS = 10_000;

export function turnRequest({ rules, piles, drawn, held, unseen }: View, key: MoveKey): TurnRequest {
  return {
    op: "turn",
    view: { rules: rules.name, piles, drawn, held, unseen },
    legal: uncheckedLegalMoves({ rules, piles, drawn, held, stock: unseen }),
    seed: Number(key >> 32n),
  };
}
