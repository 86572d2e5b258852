// A game's state, suits and pile numbers included. rules.ts says which changes are legal.

import { NO_CARD, rankOf } from "./cards";
import { copyBlock, lanesEqualTo, withLane } from "./lanes";
import { baseOf, EMPTY, makeRun, runWith, runWithout, topOf } from "./layout/runs";

// The lists of cards follow the fields, so that a state is one block that can be copied.
const CARD_UNDER: usize = 48;
const HELD: usize = 100;
/** The last lane, which no pile uses. */
export const DRAWN_LANE: i32 = 15;
export const TABLE_BYTES: i32 = 160;
export const DEAL_BYTES: i32 = 64;
export const POSITION_BYTES: i32 = TABLE_BYTES + DEAL_BYTES;

/** All that a fair player sees. */
@unmanaged
export class Table {
  layout: v128;
  topCards: v128;
  /** How many cards are not in the stock. */
  draws: i32;
  /** The card that waits to be placed or that lost the game, or NO_CARD. */
  drawn: i32;
  heldCount: i32;

  /** SETUP. */
  clear(): void {
    this.layout = i8x16.splat(0);
    this.topCards = i8x16.splat(<i8>NO_CARD);
    this.draws = 0;
    this.drawn = NO_CARD;
    this.heldCount = 0;
  }

  run(pile: i32): i32 {
    return load<u8>(changetype<usize>(this) + pile, offsetof<Table>("layout"));
  }

  topCard(pile: i32): i32 {
    return load<u8>(changetype<usize>(this) + pile, offsetof<Table>("topCards"));
  }

  /** The card that a tableau card lies on, or NO_CARD. */
  cardUnder(card: i32): i32 {
    return load<u8>(changetype<usize>(this) + card, CARD_UNDER);
  }

  /** Oldest first. */
  heldCard(index: i32): i32 {
    return load<u8>(changetype<usize>(this) + index, HELD);
  }

  /** A bit for each held card. */
  allHeld(): u64 {
    return ((<u64>1) << this.heldCount) - 1;
  }

  /** A card's place among the held cards, or -1. */
  heldIndexOf(card: i32): i32 {
    let index = this.heldCount - 1;
    while (index >= 0 && this.heldCard(index) !== card) index--;
    return index;
  }

  /** The place of the newest card of this rank among some held cards. */
  newestOfRank(held: u64, rank: i32): i32 {
    let index = this.heldCount - 1;
    while (((held >> index) & 1) === 0 || rankOf(this.heldCard(index)) !== rank) index--;
    return index;
  }

  /** SCORE. */
  score(): i32 {
    return this.draws - this.heldCount - <i32>(this.drawn !== NO_CARD);
  }

  hold(card: i32): void {
    store<u8>(changetype<usize>(this) + this.heldCount++, card, HELD);
  }

  put(card: i32, pile: i32): void {
    store<u8>(changetype<usize>(this) + card, this.topCard(pile), CARD_UNDER);
    this.setTop(pile, card, runWith(this.run(pile), rankOf(card), rankOf(card)));
  }

  /** Takes up the drawn card, a pile's top card or a held card. */
  take(card: i32): void {
    const piles = lanesEqualTo(this.topCards, card);
    if (piles !== 0) this.setTop(ctz(piles), this.cardUnder(card), runWithout(this.run(ctz(piles)), rankOf(card)));
    else if (card === this.drawn) this.drawn = NO_CARD;
    else {
      const count = this.heldCount;
      this.heldCount = this.heldIndexOf(card);
      while (this.heldCount < count - 1) this.hold(this.heldCard(this.heldCount + 1));
    }
  }

  /** Moves a pile's top card, or with DRAWN_LANE the drawn card. It has no branch: an agent's moves are coin tosses. */
  shift(from: i32, to: i32): void {
    const source = changetype<usize>(this) + from;
    const target = changetype<usize>(this) + to;
    // One of the two is NO_CARD, which has every bit.
    const card = this.drawn & this.topCard(from);
    const run = this.run(from);
    const base = baseOf(this.run(to));
    store<u8>(source, select(EMPTY, run + makeRun(1, 0), topOf(run) === baseOf(run)), offsetof<Table>("layout"));
    store<u8>(source, select(NO_CARD, this.cardUnder(card), from === DRAWN_LANE), offsetof<Table>("topCards"));
    store<u8>(changetype<usize>(this) + card, this.topCard(to), CARD_UNDER);
    store<u8>(target, makeRun(rankOf(card), select(rankOf(card), base, base === 0)), offsetof<Table>("layout"));
    store<u8>(target, card, offsetof<Table>("topCards"));
    this.drawn = NO_CARD;
  }

  private setTop(pile: i32, card: i32, run: i32): void {
    this.topCards = withLane(this.topCards, pile, card);
    this.layout = withLane(this.layout, pile, run);
  }
}

/** A table with its stock. It need not be one that play could reach. */
@unmanaged
export class Position extends Table {
  /** All 52 cards. The stock is those from `draws` on. The others are in any order, but a drawn card is their last. */
  get cards(): usize {
    return changetype<usize>(this) + TABLE_BYTES;
  }

  /** The card that is turned after `draws` draws. */
  stockCard(draws: i32): i32 {
    return load<u8>(this.cards + draws);
  }

  start(cards: usize): void {
    this.clear();
    copyBlock(this.cards, cards, DEAL_BYTES);
  }
}
