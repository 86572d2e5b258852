// A layout in two words, for the playouts and the beam of a waste, whose steps are too short to pay for vectors.
//
// A word has four levels of sixteen bits, and rank r is bit r of a level. One word has a bit for each card. The other,
// the links, has those of the cards that rest on the next rank up in their level. So a pile is a row within one level:
//
//   K Q J T 9 8 7 6 5
//   K-Q-J   9-8-7-6-5    level 0
//           9-8   6      level 1
//
// A card takes the lowest free level, so long piles lie low, and a card builds on the lowest pile that takes it.

import { KING } from "../cards";
import { laneOf, lanesEqualTo, sortDescending, withLane } from "../lanes";
import { baseLanes, makeRun, topOf } from "../layout/runs";
import { reachable } from "../layout/zones";
import { pileCount } from "../rule-set";

const EVERY_LEVEL: u64 = 0x0001000100010001;

function cardsOf(levels: v128): u64 {
  return i64x2.extract_lane(levels, 0);
}

export function linksOf(levels: v128): u64 {
  return i64x2.extract_lane(levels, 1);
}

export function spacesOn(levels: v128): i32 {
  return spacesIn(cardsOf(levels), linksOf(levels));
}

function spacesIn(cards: u64, links: u64): i32 {
  return pileCount - <i32>popcnt(cards ^ links);
}

/** The place just under each top card, which a card that builds on it takes. */
function seatsOf(cards: u64, links: u64): u64 {
  return (cards >> 1) ^ links;
}

/** The layout once a card that fits is down, and every pile that can has joined another. */
export function withCard(levels: v128, rank: i32): v128 {
  const card = lowestBit(~cardsOf(levels) & (EVERY_LEVEL << rank));
  let cards = cardsOf(levels) | card;
  let links = linksOf(levels) | (card & (cards >> 1));
  while (true) {
    const seats = seatsOf(cards, links);
    // A card that builds in another level starts as a pile, and joins. With no space for that, it has to join first.
    const base = spacesIn(cards, links) < 0 ? card : inline.always(joinableBase(cards, links, seats));
    if (base === 0) return i64x2(cards, links);
    const seat = lowestBit(seats & (EVERY_LEVEL << (ctz(base) & 15)));
    if (seat !== base) {
      cards = withLowerPartsSwapped(cards, base, seat);
      links = withLowerPartsSwapped(links, base, seat);
    }
    links |= seat;
  }
}

/** The base of a pile that can move whole onto another, or 0. ../layout/zones.ts has the rule. */
function joinableBase(cards: u64, links: u64, seats: u64): u64 {
  const halves = seats | rotl<u64>(seats, 32);
  const wanted = halves | rotl<u64>(halves, 16);
  const seated = (cards ^ links) & wanted;
  if (seated === 0) return 0;
  const reach = EVERY_LEVEL * <u16>reachable((<i32>(<u16>wanted)) << 1, spacesIn(cards, links));
  // A carry runs from each top card towards its base, and stops at a card that cannot be uncovered.
  return lowestBit(((links & reach) + (seats << 1)) & reach & seated);
}

/** Swaps two levels, up to the rank of these two places. No pile of either may go on past it. */
function withLowerPartsSwapped(word: u64, one: u64, other: u64): u64 {
  const oneLevel = ctz(one) & 48;
  const otherLevel = ctz(other) & 48;
  const change = ((word >> oneLevel) ^ (word >> otherLevel)) & (2 * (one >> oneLevel) - 1);
  return word ^ (change << oneLevel) ^ (change << otherLevel);
}

export function hasBase(levels: v128, rank: i32): bool {
  return ((cardsOf(levels) ^ linksOf(levels)) & (EVERY_LEVEL << rank)) !== 0;
}

export function buildsOn(levels: v128, rank: i32): bool {
  return (seatsOf(cardsOf(levels), linksOf(levels)) & (EVERY_LEVEL << rank)) !== 0;
}

/** Rank 0 is no card. */
export function fitsOn(levels: v128, rank: i32): bool {
  return <bool>(<i32>(rank !== 0) & (<i32>buildsOn(levels, rank) | <i32>(spacesOn(levels) > 0)));
}

/** As `canRefuse` in layout.ts. The sum clears the cards that cannot leave, from each of this rank to its base. */
export function canHoldOn(levels: v128, rank: i32): bool {
  const links = linksOf(levels);
  const toSpare = <i32>popcnt(links & (links + (EVERY_LEVEL << rank)));
  return <bool>(<i32>!buildsOn(levels, rank) & <i32>(spacesOn(levels) <= toSpare));
}

/** The cards that rest on another in a pile that is not on a king. */
export function linksOffKings(links: u64): u64 {
  let onKings = links & (EVERY_LEVEL << (KING - 1));
  let rows = links;
  onKings |= rows & (onKings >> 1);
  rows &= rows >> 1;
  onKings |= rows & (onKings >> 2);
  rows &= rows >> 2;
  onKings |= rows & (onKings >> 4);
  rows &= rows >> 4;
  return links ^ (onKings | (rows & (onKings >> 8)));
}

/** The piles are laid from the highest base down, so that each finds a level that is free from its base down. */
export function levelsOf(layout: v128): v128 {
  let cards: u64 = 0;
  let links: u64 = 0;
  for (let rank = v128.any_true(layout) ? KING : 0; rank > 0; rank--) {
    for (let piles = lanesEqualTo(baseLanes(layout), rank); piles !== 0; piles &= piles - 1) {
      const base = lowestBit(~cards & (EVERY_LEVEL << rank));
      const resting = base - (base >> (rank - topOf(laneOf(layout, ctz(piles)))));
      cards |= base | resting;
      links |= resting;
    }
  }
  return i64x2(cards, links);
}

export function layoutOf(levels: v128): v128 {
  let layout = i8x16.splat(0);
  let bases = cardsOf(levels) ^ linksOf(levels);
  for (let pile = 0, seats = seatsOf(cardsOf(levels), linksOf(levels)); bases !== 0; pile++) {
    layout = withLane(layout, pile, makeRun((<i32>ctz(seats) & 15) + 1, <i32>ctz(bases) & 15));
    seats &= seats - 1;
    bases &= bases - 1;
  }
  return sortDescending(layout);
}

function lowestBit(bits: u64): u64 {
  return bits & -bits;
}
