// The solver for the rules with pile moves where every card goes on the tableau at once. docs/solver.md outlines it.

import { budget, Outcome, states } from "../budget";
import { countSpaces } from "../layout/runs";
import { Position, Table } from "../position";
import { allowDeadEnds } from "./effort";
import { clearGuide, measurePileLives } from "./guide";
import { outlineOf } from "./layout";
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

/** Decides a position on which no drawn card waits. */
export function solveWithPileMoves(position: Position, wantsMoves: bool): Outcome {
  if (!readSchedule(position)) return Outcome.Lost;
  clearMemo();
  clearGuide();
  let outcome = decideOutlines(position);
  if (outcome === Outcome.Won) outcome = decideLayouts(position);
  if (outcome === Outcome.Won && wantsMoves) playWinningLayouts(position);
  return outcome;
}

function decideOutlines(table: Table): Outcome {
  if (winsPlainly(table.draws, outlineOf(table.layout), countSpaces(table.layout))) return Outcome.Won;
  passedProbes = 0;
  return probesRefute(table.draws, 0, FIRST_TURN, Detail.Outlines) ? Outcome.Lost : takeTurns(table, Detail.Outlines);
}

function decideLayouts(table: Table): Outcome {
  measurePileLives(table.draws);
  clearPairings();
  startLayoutSearch();
  passedProbes = 0;
  return takeTurns(table, Detail.Layouts);
}

/** The search from the table and the probes take ever longer turns. Each round admits probes with one more spare pile. */
function takeTurns(table: Table, detail: Detail): Outcome {
  const bases = outlineOf(table.layout);
  const empties = countSpaces(table.layout);
  for (let mostSpare = 0, turn = FIRST_TURN; states < budget; mostSpare++, turn = min(turn * TURN_GROWTH, budget)) {
    allowDeadEnds(turn);
    const outcome =
      detail === Detail.Outlines
        ? searchJoinedOutline(table.draws, bases, empties)
        : searchJoinedLayout(table.draws, table.layout, bases, empties);
    if (outcome !== Outcome.Unknown) return outcome;
    if (probesRefute(table.draws, mostSpare, turn, detail)) return Outcome.Lost;
  }
  return Outcome.Unknown;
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
