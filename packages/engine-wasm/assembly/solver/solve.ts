// The solver for the rules with pile moves where every card goes on the tableau at once. docs/performance.md outlines it.

import { budget, Outcome, states } from "../budget";
import { drawCount } from "../table";
import { allowDeadEnds } from "./effort";
import { clearGuide, measurePileLives } from "./guide";
import { emptiesOf, outlineOf, tableLayout } from "./layout";
import { searchJoinedLayout, startLayoutSearch } from "./layout-search";
import { clearMemo } from "./memo";
import { searchJoinedOutline, winsPlainly } from "./outline-search";
import { clearPairings } from "./pairings";
import { Detail, probe } from "./probe";
import { drawsWithSpare, readSchedule } from "./schedule";
import { playWinningLayouts } from "./travel";

// Turns are counted in dead ends. The speed changes little with these numbers.
const FIRST_TURN: i32 = 16;
const TURN_GROWTH: i32 = 3;
const PROBE_TURNS: i32 = 2;

/** A bit for each draw from which a probe has found a win. */
let passedProbes: u64 = 0;

/** Decides a table on which no drawn card waits. */
export function solveWithPileMoves(wantsMoves: bool): Outcome {
  if (!readSchedule()) return Outcome.Lost;
  clearMemo();
  clearGuide();
  const layout = drawCount() === 0 ? i8x16.splat(0) : tableLayout();
  const bases = drawCount() === 0 ? layout : outlineOf(layout);
  let outcome = decideOutlines(layout, bases);
  if (outcome === Outcome.Won) outcome = decideLayouts(layout, bases);
  if (outcome === Outcome.Won && wantsMoves) playWinningLayouts();
  return outcome;
}

function decideOutlines(layout: v128, bases: v128): Outcome {
  if (winsPlainly(drawCount(), bases, emptiesOf(layout))) return Outcome.Won;
  passedProbes = 0;
  return probesRefute(0, FIRST_TURN, Detail.Outlines) ? Outcome.Lost : takeTurns(layout, bases, Detail.Outlines);
}

function decideLayouts(layout: v128, bases: v128): Outcome {
  measurePileLives(drawCount());
  clearPairings();
  startLayoutSearch();
  passedProbes = 0;
  return takeTurns(layout, bases, Detail.Layouts);
}

/** The search from the table and the probes take ever longer turns. Each round admits probes with one more spare pile. */
function takeTurns(layout: v128, bases: v128, detail: Detail): Outcome {
  const empties = emptiesOf(layout);
  for (let mostSpare = 0, turn = FIRST_TURN; states < budget; mostSpare++, turn = min(turn * TURN_GROWTH, budget)) {
    allowDeadEnds(turn);
    const outcome =
      detail === Detail.Outlines
        ? searchJoinedOutline(drawCount(), bases, empties)
        : searchJoinedLayout(drawCount(), layout, bases, empties);
    if (outcome !== Outcome.Unknown) return outcome;
    if (probesRefute(mostSpare, turn, detail)) return Outcome.Lost;
  }
  return Outcome.Unknown;
}

/** Probes the tightest draws first, and among those the latest, whose findings shorten the earlier ones. */
function probesRefute(mostSpare: i32, turn: i32, detail: Detail): bool {
  for (let spare = 0; spare <= mostSpare; spare++) {
    let open = drawsWithSpare(spare) & ~passedProbes & ((<u64>-1) << (<u64>drawCount()));
    while (open !== 0) {
      const draws = 63 - clz(open);
      open ^= (<u64>1) << draws;
      allowDeadEnds(PROBE_TURNS * turn);
      const outcome = probe(<i32>draws, detail);
      if (outcome === Outcome.Lost) return true;
      if (outcome === Outcome.Won) passedProbes |= (<u64>1) << draws;
    }
  }
  return false;
}
