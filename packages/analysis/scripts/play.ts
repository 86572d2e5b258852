import {
  applyMove,
  dealCards,
  type Engine,
  type Move,
  type Position,
  positionOf,
  type RuleChoice,
  statusOf,
} from "@corner-suite/engine";

export type Player = (position: Position) => readonly Move[];

export function isWonBy(player: Player, deal: number, choice: RuleChoice = {}): boolean {
  let position = positionOf({ ...choice, cards: dealCards(deal) });
  while (statusOf(position) === "playing")
    position = player(position).reduce((current, move) => applyMove(current, move), position);
  return statusOf(position) === "won";
}

/** The first winnable deals from a number on. About one deal in fourteen is. */
export function winnableDeals(engine: Engine, from: number, count: number): number[] {
  const { outcomes } = engine.runBatch({ deals: { from, count: count * 20 } });
  return [...outcomes].flatMap((outcome, index) => (outcome === 1 ? [from + index] : [])).slice(0, count);
}
