// Orders layouts by a winning game of outlines: the sooner it joins a pile to another, the shorter that pile should be.

import { DECK_SIZE } from "../cards";

const SUIT_COUNT: i32 = 4;
const WINNING_BASES: usize = memory.data((DECK_SIZE + 1) * 16, 16);
/** For each draw and each n from 1 to 4: how many more draws each rank keeps at least n bases. */
const LIVES: usize = memory.data((DECK_SIZE + 1) * SUIT_COUNT * 16, 16);
const PILES: usize = memory.data(16, 16);

export function noteWinningOutline(draws: i32, bases: v128): void {
  v128.store(WINNING_BASES + 16 * draws, bases);
}

export function measurePileLives(fromDraws: i32): void {
  for (let older = 0; older < SUIT_COUNT; older++) {
    let life = i8x16.splat(<i8>DECK_SIZE);
    for (let draws = DECK_SIZE; draws >= fromDraws; draws--) {
      const stands = i8x16.gt_s(v128.load(WINNING_BASES + 16 * draws), i8x16.splat(<i8>older));
      life = v128.and(i8x16.sub(life, stands), stands);
      v128.store(livesAt(draws, older), life);
    }
  }
}

function livesAt(draws: i32, older: i32): usize {
  return LIVES + 16 * (SUIT_COUNT * draws + older);
}

/** Lower is better: long-lived piles have the low tops. The piles come sorted, highest top first. */
export function awkwardness(draws: i32, sortedPiles: v128, pileCount: i32): i32 {
  v128.store(PILES, sortedPiles);
  let met: u64 = 0;
  let sum = 0;
  for (let index = pileCount - 1; index >= 0; index--) {
    const pile = <i32>load<u8>(PILES + index);
    const base = pile & 15;
    sum += (pile >> 4) * <i32>load<u8>(livesAt(draws, <i32>(met >> <u64>(4 * base)) & 15) + base);
    met += (<u64>1) << (<u64>(4 * base));
  }
  return sum;
}
