// The solver for the rules with pile moves where every card goes on the tableau at once. docs/performance.md outlines it.

import { budget, Outcome, states } from "../budget";
import { drawCount } from "../table";
import { allowDeadEnds, furthestDeadEnd } from "./effort";
import { emptiesOf, outlineOf, tableLayout } from "./layout";
import { searchJoinedLayout, startLayoutSearch } from "./layout-search";
import { clearMemo } from "./memo";
import { playPlainly, searchJoinedOutline } from "./outline-search";
import { clearPairings } from "./pairings";
import { DECK_SIZE } from "../cards";
import { clearGuide, measurePileLives } from "./guide";
import { Detail, probe } from "./probe";
import { readSchedule, spareAt } from "./schedule";
import { playWinningLayouts } from "./travel";

const FIRST_TURN: i32 = 16;
const TURN_GROWTH: i32 = 4;

/** A bit for each draw from which a probe has found a win. */
let passedProbes: u64 = 0;

/** Decides a table on which no drawn card waits. */
export function solveWithPileMoves(wantsMoves: bool): Outcome {
  if (!readSchedule()) return Outcome.Lost;
  clearMemo();
  clearGuide();
  const layout = drawCount() === 0 ? i8x16.splat(0) : tableLayout();
  const bases = drawCount() === 0 ? layout : outlineOf(layout);
  const stuckAt = playPlainly(drawCount(), bases, emptiesOf(layout));
  passedProbes = 0;
  if (stuckAt < DECK_SIZE && probesRefute(stuckAt, 0, FIRST_TURN * TURN_GROWTH, Detail.Outlines)) return Outcome.Lost;
  let outcome = stuckAt < DECK_SIZE ? decide(layout, bases, Detail.Outlines) : Outcome.Won;
  if (outcome !== Outcome.Won) return outcome;

  measurePileLives(drawCount());
  clearPairings();
  startLayoutSearch();
  passedProbes = 0;
  outcome = decide(layout, bases, Detail.Layouts);
  if (outcome === Outcome.Won && wantsMoves) playWinningLayouts();
  return outcome;
}

/** The search from the table and the probes take ever longer turns. Each round admits probes with one more spare pile. */
function decide(layout: v128, bases: v128, detail: Detail): Outcome {
  const empties = emptiesOf(layout);
  for (let mostSpare = 0, turn = FIRST_TURN; states < budget; mostSpare++, turn = min(turn * TURN_GROWTH, budget)) {
    allowDeadEnds(turn);
    const outcome =
      detail === Detail.Outlines
        ? searchJoinedOutline(drawCount(), bases, empties)
        : searchJoinedLayout(drawCount(), layout, bases, empties);
    if (outcome !== Outcome.Unknown) return outcome;
    if (probesRefute(furthestDeadEnd, mostSpare, turn * TURN_GROWTH, detail)) return Outcome.Lost;
  }
  return Outcome.Unknown;
}

/** Probes the draws up to the one where the search is stuck: the tightest first, and among those the nearest. */
function probesRefute(stuckAt: i32, mostSpare: i32, turn: i32, detail: Detail): bool {
  for (let spare = 0; spare <= mostSpare; spare++) {
    for (let draws = stuckAt; draws >= drawCount(); draws--) {
      const drawBit = (<u64>1) << (<u64>draws);
      if (spareAt(draws) !== spare || (passedProbes & drawBit) !== 0) continue;
      allowDeadEnds(turn);
      const outcome = probe(draws, detail);
      if (outcome === Outcome.Lost) return true;
      if (outcome === Outcome.Won) passedProbes |= drawBit;
    }
  }
  return false;
}
