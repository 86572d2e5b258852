// Plays a waste by a rule of thumb, with no search. With nine piles that wins nine deals in ten. Each further playout
// shakes the rule with other noise, and so goes another way.

import { spendStates } from "../budget";
import { Table } from "../position";
import { buildsOn, canHoldOn, fitsOn, hasBase, layoutOf, levelsOf, spacesOn, withCard } from "./levels";
import { Action, isLineKept, noteStep } from "./line";
import { LAST_DRAW, rankAt } from "./stock";
import { isFull, LONGEST_WASTE, packedWaste, topRank } from "./waste-beam";

/** After so many failures, a beam finds a win sooner. */
const PLAYOUTS: i32 = 24;

/** How many steps the last playout took. */
let steps: i32 = 0;

export function winsByPlayouts(table: Table): bool {
  if (table.heldCount > LONGEST_WASTE) return false;
  for (let playout = 0; playout < PLAYOUTS; playout++) {
    const wins = playsOut(table, playout, false);
    if (!spendStates(steps)) return false;
    if (wins) return !isLineKept || playsOut(table, playout, true);
  }
  return false;
}

function playsOut(table: Table, seed: i32, notesSteps: bool): bool {
  let levels = levelsOf(table.layout);
  let waste = packedWaste(table);
  let draws = table.draws;
  let random = seed * 0x1e3779b9;
  steps = 0;
  while (true) {
    steps++;
    let rank = topRank(waste);
    const next = rankAt(draws);
    random *= 0x2c9277b5;
    if (fitsOn(levels, rank) && (draws === LAST_DRAW || urgeToPlay(levels, rank, next, draws) + (random >> 25) > 0)) {
      if (notesSteps) noteStep(layoutOf(levels), draws, Action.Play, rank);
      waste >>= 4;
    } else if (draws === LAST_DRAW || isFull(waste)) break;
    else if (canHoldOn(levels, next)) {
      if (notesSteps) noteStep(layoutOf(levels), draws, Action.Hold, next);
      waste = (waste << 4) | next;
      draws++;
      continue;
    } else {
      if (notesSteps) noteStep(layoutOf(levels), draws, Action.Place, next);
      rank = next;
      draws++;
    }
    levels = inline.always(withCard(levels, rank));
  }
  if (notesSteps) noteStep(layoutOf(levels), draws, Action.Place, rankAt(draws));
  return waste === 0 && fitsOn(levels, rankAt(draws));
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
