import { spendState } from "../budget";
import { unit } from "../lanes";
import { targetsOf } from "../layout/runs";
import { afterTrades, Detail, joinAll } from "./classes";
import { W } from "./effort";
import { choiceFromHand } from "./held-cards";
import { canRefuse, put } from "./layout";
import { LAST_DRAW, rankAt } from "./stock";

export function winsByHoarding(start: v128, startDraws: i32, startHand: v128): bool {
  let layout = start;
  let hand = startHand;
  for (let draws = startDraws; draws < LAST_DRAW; draws++) {
    if (!spendState()) return false;
    const rank = rankAt(draws);
    if (canRefuse(layout, rank)) hand = i8x16.add(hand, unit(rank));
    else layout = joinAll(put(layout, rank), Detail.Layouts);
  }
  while (v128.any_true(hand)) {
    if (W(212)) layout = afterTrades(layout, Detail.Layouts);
    const rank = choiceFromHand(layout, hand);
    if (rank === 0 || !spendState()) return false;
    hand = i8x16.sub(hand, unit(rank));
    layout = joinAll(put(layout, rank), Detail.Layouts);
  }
  return targetsOf(layout, rankAt(LAST_DRAW)) !== 0;
}
