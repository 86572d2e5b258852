// Plays a waste by a rule of thumb, with no search. With nine piles that wins most deals. Each further playout
// shakes the rule with other noise, and so goes another way.

import { budget, spendStates, states } from "../budget";
import { Table } from "../position";
import { buildsOn, canHoldOn, fitsOn, hasBase, levelsOf, spacesOn, withCard } from "./levels";
import { LAST_DRAW, rankAt } from "./stock";
import { isFull, LONGEST_WASTE, noteWin, packedWaste, setDrawnFrom, topRank } from "./waste-line";

/** After so many failures, a beam finds a win sooner. */
const PLAYOUTS: i32 = 24;

export function winsByPlayouts(table: Table): bool {
  if (table.heldCount > LONGEST_WASTE) return false;
  for (let playout = 0; playout < PLAYOUTS && states < budget; playout++) {
    if (!playsOut(levelsOf(table.layout), packedWaste(table), table.draws, playout)) continue;
    noteWin(table);
    return true;
  }
  return false;
}

/** Seed 0 makes no noise. */
function playsOut(start: v128, startWaste: u64, startDraws: i32, seed: i32): bool {
  let levels = start;
  let waste = startWaste;
  let draws = startDraws;
  let random = seed * 0x1e3779b9;
  let steps = 1;
  for (; ; steps++) {
    let rank = topRank(waste);
    const next = rankAt(draws);
    setDrawnFrom(draws, levels);
    random *= 0x2c9277b5;
    if (fitsOn(levels, rank) && (draws === LAST_DRAW || urgeToPlay(levels, rank, next, draws) + (random >> 25) > 0))
      waste >>= 4;
    else {
      if (draws === LAST_DRAW || isFull(waste)) break;
      draws++;
      rank = next;
      if (canHoldOn(levels, next)) {
        waste = (waste << 4) | next;
        continue;
      }
    }
    levels = inline.always(withCard(levels, rank));
  }
  return spendStates(steps) && waste === 0 && fitsOn(levels, rankAt(LAST_DRAW));
}

/** Above 0 if the waste's top card seems better played before the next draw. The speed changes little with these numbers. */
function urgeToPlay(levels: v128, top: i32, next: i32, draws: i32): i32 {
  const spaces = spacesOn(levels);
  // A space is well spent if it is not the last, or if a pile can then join the card. A low card blocks it for long.
  const forSpace = 16 * min(spaces, 4) - 80 - 40 * <i32>(spaces === 1) + 96 * <i32>hasBase(levels, top - 1);
  const onSpace = forSpace - 40 * <i32>(top <= 3) - 48 * <i32>(next === top + 1);
  // A twin would bury the card. A card that builds leaves it on top, so the choice can wait.
  const byNext = 96 * <i32>(next === top) - 180 * <i32>buildsOn(levels, next);
  return select(16, onSpace, buildsOn(levels, top)) + byNext + draws;
}
