// A position as hosts see it: its 52 cards (each pile from its base, the held cards, the drawn card, the stock), and
// then the bytes that divide them.

import { DECK_SIZE, NO_CARD, rankOf } from "../cards";
import { copyBlock, lanesEqualTo, sumOfLanes } from "../lanes";
import { baseOf, filledPiles, targetsOf, topOf } from "../layout/runs";
import { DEAL_BYTES, Position } from "../position";
import { pileCount, pileMoves, setRules, Unplayable, unplayable } from "../rule-set";
import { DRAW, makeMove } from "../rules";
import { Failure } from "./failure";

export const RECORD_BYTES: i32 = 72;
const RULES: usize = 52;
const PILES: usize = 53;
const HELD_COUNT: usize = 54;
const DRAWN_COUNT: usize = 55;
/** Sixteen bytes, which are 0 past the last pile. */
const PILE_SIZES: usize = 56;

const RULE_SET_COUNT: i32 = 8;
/** The rule sets from this one on are the others again, without pile moves. */
const FIRST_STRICT: i32 = 4;
const MOST_PILES: i32 = 15;

/** Puts a record's rule set in force. */
export function readRules(record: usize): Failure {
  const rules = <i32>load<u8>(record, RULES);
  const piles = <i32>load<u8>(record, PILES);
  if (rules >= RULE_SET_COUNT) return Failure.BadRules;
  if (piles === 0 || piles > MOST_PILES) return Failure.BadPiles;
  setRules(piles, rules < FIRST_STRICT, rules % FIRST_STRICT);
  return Failure.None;
}

function rulesInForce(): i32 {
  return unplayable + (pileMoves ? 0 : FIRST_STRICT);
}

export function isWholeDeck(cards: usize): bool {
  let seen: u64 = 0;
  for (let index = 0; index < DECK_SIZE; index++) seen |= (<u64>1) << min<i32>(load<u8>(cards + index), DECK_SIZE);
  return seen === ((<u64>1) << DECK_SIZE) - 1;
}

/** Checks a record of the rule set in force, and sets a position to it. */
export function readRecord(position: Position, record: usize): Failure {
  if (<i32>load<u8>(record, RULES) !== rulesInForce()) return Failure.BadRules;
  if (<i32>load<u8>(record, PILES) !== pileCount) return Failure.BadPiles;
  if (!isWholeDeck(record)) return Failure.BadCards;
  const sizes = v128.load(record, PILE_SIZES);
  const held = <i32>load<u8>(record, HELD_COUNT);
  const drawn = <i32>load<u8>(record, DRAWN_COUNT);
  const hasExtraPiles = (lanesEqualTo(sizes, 0) ^ 0xffff) >> pileCount !== 0;
  if (hasExtraPiles || drawn > 1 || sumOfLanes(sizes) + held + drawn > DECK_SIZE) return Failure.BadSizes;
  if (held > 0 && unplayable === Unplayable.Lose) return Failure.CannotHold;

  position.start(record);
  for (let pile = 0; pile < pileCount; pile++) {
    for (let left = <i32>load<u8>(record + pile, PILE_SIZES); left > 0; left--) {
      const card = position.stockCard(position.draws++);
      if (((targetsOf(position.layout, rankOf(card)) >> pile) & 1) === 0) return Failure.DoesNotBuild;
      position.put(card, pile);
    }
  }
  while (position.heldCount < held) position.hold(position.stockCard(position.draws++));
  if (drawn === 1) makeMove(position, DRAW);
  return Failure.None;
}

export function writeRecord(record: usize, position: Position): void {
  // This puts the drawn card and the stock in their places.
  copyBlock(record, position.cards, DEAL_BYTES);
  v128.store(record, i8x16.splat(0), PILE_SIZES);
  let next = record;
  for (let piles = filledPiles(position.layout); piles !== 0; piles &= piles - 1) {
    const pile = ctz(piles);
    const size = baseOf(position.run(pile)) - topOf(position.run(pile)) + 1;
    for (let place = size - 1, card = position.topCard(pile); place >= 0; place--, card = position.cardUnder(card))
      store<u8>(next + place, card);
    store<u8>(record + pile, size, PILE_SIZES);
    next += size;
  }
  for (let index = 0; index < position.heldCount; index++) store<u8>(next + index, position.heldCard(index));
  store<u8>(record, rulesInForce(), RULES);
  store<u8>(record, pileCount, PILES);
  store<u8>(record, position.heldCount, HELD_COUNT);
  store<u8>(record, position.drawn !== NO_CARD, DRAWN_COUNT);
}
