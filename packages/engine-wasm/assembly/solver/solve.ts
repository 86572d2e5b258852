// The solver for the rules with pile moves where every card goes on the tableau at once. docs/internals/solver.md outlines it.

import { budget, Outcome, states } from "../budget";
import { DECK_SIZE } from "../cards";
import { Position, Table } from "../position";
import { allowDeadEnds } from "./effort";
import { clearGuide } from "./guide";
import { cardsOf, outlineOf, readCrossings } from "./layout";
import { searchLayout } from "./layout-search";
import { crossingsAt } from "./line";
import { clearMemo } from "./memo";
import { startsOfOutline } from "./outline";
import { searchOutline } from "./outline-search";
import { Detail, probe } from "./probe";
import { drawsWithSpare, goal, readSchedule } from "./schedule";
import { playWinningLayouts } from "./travel";

// Turns are counted in dead ends. The speed changes little with these numbers.
const FIRST_TURN: i32 = 16;
const TURN_GROWTH: i32 = 3;
const PROBE_TURNS: i32 = 2;

/** A bit for each draw from which a probe has found a win. */
let passedProbes: u64 = 0;

/** Decides a position on which no drawn card waits. */
export function solveWithPileMoves(position: Position, wantsMoves: bool): Outcome {
  readSchedule(position, cardsOf(position.layout));
  const outcome = goal < DECK_SIZE ? Outcome.Lost : searchToGoal(position);
  if (outcome === Outcome.Won && wantsMoves) playWinningLayouts(position);
  return outcome;
}

/** Whether some play from the table reaches the schedule's goal. */
export function searchToGoal(table: Table): Outcome {
  clearMemo();
  clearGuide();
  const outcome = takeTurns(table, Detail.Outlines);
  return outcome === Outcome.Won ? takeTurns(table, Detail.Layouts) : outcome;
}

/** The search from the table and the probes take ever longer turns. Each round admits probes with one more spare pile. */
function takeTurns(table: Table, detail: Detail): Outcome {
  passedProbes = 0;
  for (let mostSpare = 0, turn = FIRST_TURN; states < budget; mostSpare++, turn = min(turn * TURN_GROWTH, budget)) {
    // Most outlines that stick are lost, and a probe shows that soonest.
    allowDeadEnds(mostSpare === 0 && detail === Detail.Outlines ? 0 : turn);
    const outcome = searchTable(table, detail);
    if (outcome !== Outcome.Unknown) return outcome;
    if (probesRefute(table.draws, mostSpare, turn, detail)) return Outcome.Lost;
  }
  return Outcome.Unknown;
}

function searchTable(table: Table, detail: Detail): Outcome {
  const outline = outlineOf(table.layout);
  if (detail === Detail.Outlines) return searchOutline(table.draws, outline);
  readCrossings(crossingsAt(table.draws), table.layout, startsOfOutline(table.draws, outline));
  return searchLayout(table.draws, outline);
}

/** Probes the tightest draws first, and among those the latest, whose findings shorten the earlier ones. */
function probesRefute(fromDraws: i32, mostSpare: i32, turn: i32, detail: Detail): bool {
  for (let spare = 0; spare <= mostSpare; spare++) {
    let open = drawsWithSpare(spare) & ~passedProbes & ((<u64>-1) << (<u64>fromDraws));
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
