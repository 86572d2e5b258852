// The guide is a winning game of outlines. The search for layouts follows it, and keeps short the piles that it joins soonest.

import { DECK_SIZE, SUIT_COUNT } from "../cards";

const OUTLINES: usize = memory.data((DECK_SIZE + 1) * 16, 16);
/** For each draw and each n from 1 to 4: how many more draws each rank keeps at least n bases. */
const LIVES: usize = memory.data((DECK_SIZE + 1) * SUIT_COUNT * 16, 16);

/** The outlines from this draw on are known to win. */
let provenFrom: i32 = 0;

export function clearGuide(): void {
  provenFrom = DECK_SIZE + 1;
}

export function noteOutline(draws: i32, bases: v128): void {
  v128.store(OUTLINES + 16 * draws, bases);
}

export function proveGuideFrom(draws: i32): void {
  provenFrom = min(provenFrom, draws);
}

export function isOnGuide(draws: i32, bases: v128): bool {
  return draws >= provenFrom && i8x16.all_true(i8x16.eq(bases, v128.load(OUTLINES + 16 * draws)));
}

export function measurePileLives(fromDraws: i32): void {
  for (let older = 0; older < SUIT_COUNT; older++) {
    let life = i8x16.splat(<i8>DECK_SIZE);
    for (let draws = DECK_SIZE; draws >= fromDraws; draws--) {
      const stands = i8x16.gt_s(v128.load(OUTLINES + 16 * draws), i8x16.splat(<i8>older));
      life = v128.and(i8x16.sub(life, stands), stands);
      v128.store(livesAt(draws, older), life);
    }
  }
}

function livesAt(draws: i32, older: i32): usize {
  return LIVES + 16 * (SUIT_COUNT * draws + older);
}

/** How many more draws a pile with this base stands, if `older` others with that base outlive it. */
export function pileLife(draws: i32, base: i32, older: i32): i32 {
  return load<u8>(livesAt(draws, older) + base);
}
