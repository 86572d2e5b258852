import { type Card, type Move, type Position, rankOf } from "@corner-suite/engine";
import { countByRank, DECK, DECK_SIZE, KING } from "@corner-suite/engine/cards";
import { DRAW } from "@corner-suite/engine/notation";
import { advance, uncheckedLegalMoves, uncheckedStatus } from "@corner-suite/engine/position";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { cardMoves, playableHeldCards } from "@corner-suite/engine/table";
import type { GameFields } from "@corner-suite/protocol";
import { startingFrom, startOf } from "@corner-suite/protocol/start";
import type { Dice } from "./dice.ts";

/** A game played to its end. */
export interface SteeredGame extends GameFields {
  readonly moves: readonly Move[];
  readonly end: Position;
}

/** One thing that could happen next: a move between draws, or a draw with the placing of its card. */
interface Continuation {
  readonly moves: readonly Move[];
  readonly position: Position;
}

/**
 * Plays a random game on a deck that is stacked as it goes: each draw takes a card after which the game
 * could still be won. A random game on a shuffled deck dies within about fifteen cards, and this one needs no solver.
 * After `carefulDraws` draws the deck is left as it lies, which leads to a dead end around there.
 */
export function steerGame(dice: Dice, table: Pick<GameFields, "rules" | "piles">, carefulDraws: number): SteeredGame {
  return { ...table, ...steer(dice, startOf({ ...table, cards: dice.shuffled(DECK) }), carefulDraws) };
}

/** The same from a position, whose face-up cards count as draws. */
export function steerFrom(dice: Dice, start: Position, carefulDraws: number): SteeredGame {
  return { ...startingFrom(start), ...steer(dice, start, carefulDraws) };
}

function steer(dice: Dice, start: Position, carefulDraws: number): Pick<SteeredGame, "cards" | "moves" | "end"> {
  let position = start;
  const cards: Card[] = [];
  const moves: Move[] = [];
  while (uncheckedStatus(position) === "playing") {
    const isCareful = position.drawn === null && DECK_SIZE - position.stock.length < carefulDraws;
    const step = isCareful ? carefulStep(dice, position) : carelessStep(dice, position);
    cards.push(...position.stock.filter((card) => !step.position.stock.includes(card)));
    moves.push(...step.moves);
    position = step.position;
  }
  return { cards: [...cards, ...position.stock], moves, end: position };
}

function carelessStep(dice: Dice, position: Position): Continuation {
  const legal = uncheckedLegalMoves(position);
  return stepOf(position, legal.includes(DRAW) && dice.oneIn(2) ? DRAW : dice.pick(legal));
}

function carefulStep(dice: Dice, position: Position): Continuation {
  const allowed = shortage(position);
  const isSafe = (step: Continuation): boolean =>
    uncheckedStatus(step.position) !== "lost" && shortage(step.position) <= allowed;
  const held = playableHeldCards(position);
  const shifts = dice.shuffled(cardMoves(position)).map((move) => stepOf(position, move));
  const fromHeld = shifts.filter(({ moves }) => held.includes(moves[0].slice(0, 2) as Card));
  // By END, held cards have to be down before the last draw.
  const isHurried = position.stock.length <= position.held.length;
  const shift = (isHurried || dice.oneIn(4) ? fromHeld : dice.oneIn(2) ? shifts : []).find(isSafe);
  if (shift) return shift;
  for (const draw of draws(dice, position)) if (isSafe(draw)) return draw;
  const [anyDraw] = draws(dice, position);
  return anyDraw;
}

/** Each card of the stock as the next one, with each place for it. */
function* draws(dice: Dice, position: Position): Generator<Continuation> {
  const held: Continuation[] = [];
  const mayHold = position.held.length < 3 && dice.oneIn(4);
  for (const card of dice.shuffled(position.stock)) {
    const stock = [card, ...position.stock.filter((other) => other !== card)];
    const draw = stepOf({ ...position, stock }, DRAW);
    const placings = draw.position.drawn === null ? [] : dice.shuffled(uncheckedLegalMoves(draw.position));
    for (const move of placings) yield { moves: [DRAW, move], position: advance(draw.position, move) };
    if (placings.length > 0) continue;
    if (mayHold) yield draw;
    else held.push(draw);
  }
  yield* held;
}

function stepOf(position: Position, move: Move): Continuation {
  return { moves: [move], position: advance(position, move) };
}

/** How many piles are lacking to take every card that is still to come, if they came from the highest rank down. */
function shortage({ rules, piles, stock, held }: Position): number {
  if (held.length > 0 && !heldCardsReturn(rules)) return DECK_SIZE;
  const toCome = countByRank([...stock, ...held].map(rankOf));
  const places = [...toCome];
  for (const pile of piles) if (pile.length > 0) places[rankOf(pile[pile.length - 1])]++;
  let bases = 0;
  for (let rank = 1; rank <= KING; rank++) bases += Math.max(0, toCome[rank] - places[rank + 1]);
  return Math.max(0, bases - piles.filter((pile) => pile.length === 0).length);
}
