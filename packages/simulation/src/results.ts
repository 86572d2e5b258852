import { DECK_SIZE } from "@corner-suite/engine/cards";
import type { PairedComparison, SimulationDetails, SimulationResult } from "@corner-suite/report/result";
import { convergenceOf } from "./convergence.ts";
import { type Deals, dealAt, isRange } from "./deals.ts";
import { goalOf } from "./goal.ts";
import { cellOf, type PairTally } from "./pair-tally.ts";
import type { Plan } from "./plan.ts";
import { repeatCommand } from "./repeat-command.ts";
import { pairsOf, type Setting } from "./setting.ts";
import { meanInterval, pairedInterval, winInterval } from "./statistics.ts";
import type { Checkpoint } from "./storage/checkpoint.ts";
import { LOST, type Tally, UNKNOWN, WON } from "./tally.ts";
import { allThreadSeconds } from "./totals.ts";

/** What a run has found so far, one result for each setting. */
export function resultsOf(plan: Plan, { totals, seconds, release, revisions }: Checkpoint): SimulationResult[] {
  const { deals } = totals;
  const goal = goalOf(plan, totals);
  const pairs = pairsOf(plan.settings).map(([later, earlier], index) => ({
    later,
    earlier,
    tally: totals.pairs[index],
  }));
  const command = repeatCommand(plan, deals || goal.deals);
  const threadSeconds = allThreadSeconds(totals);
  const outdated = revisions.join() !== plan.revisions.join();
  return plan.settings.map((setting, index) => {
    const { rules, piles, player, budget, seed } = setting;
    const tally = totals.tallies[index];
    const { won, lost, unknown } = tally;
    const ownSeconds = seconds * ratio(totals.threadSeconds[index], threadSeconds);
    return {
      rules,
      piles,
      player,
      engine: plan.engine,
      from: isRange(plan.deals) ? String(plan.deals.from) : null,
      deals,
      won,
      lost,
      unknown,
      rate: ratio(won, deals),
      interval: winInterval(won, unknown, deals),
      seconds: ownSeconds,
      dealsPerSecond: ratio(deals, ownSeconds),
      sawStock: isSolver(setting),
      ...meansOf(tally, deals, setting),
      comparisons: pairs
        .filter(({ later }) => later === index)
        .map((pair) => comparisonOf(pair.tally, deals, setting, plan.settings[pair.earlier])),
      partial: deals < goal.deals,
      plannedDeals: goal.isPilot ? null : goal.deals,
      outdated,
      budget,
      seed,
      version: release,
      revision: revisions[index],
      command,
      details: detailsOf(tally, plan.deals, setting),
    };
  });
}

function isSolver({ player }: Setting): boolean {
  return player === "solver";
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function meansOf(
  { states, dealsByScore }: Tally,
  deals: number,
  setting: Setting,
): Pick<SimulationResult, "meanScore" | "meanScoreInterval" | "meanStates"> {
  if (isSolver(setting)) return { meanScore: null, meanScoreInterval: null, meanStates: ratio(states, deals) };
  const sum = dealsByScore.reduce((total, games, score) => total + games * score, 0);
  const squares = dealsByScore.reduce((total, games, score) => total + games * score * score, 0);
  return {
    meanScore: ratio(sum, deals),
    meanScoreInterval: meanInterval(sum, squares, deals, [0, DECK_SIZE]),
    meanStates: null,
  };
}

function comparisonOf(pair: PairTally, deals: number, own: Setting, other: Setting): PairedComparison {
  const cell = (mine: number, theirs: number): number => pair.outcomes[cellOf(mine, theirs)];
  const [onlyThisWon, onlyOtherWon] = [cell(WON, LOST), cell(LOST, WON)];
  // Only one of two players can be the solver, so no deal is unknown to both.
  const mayLead = onlyThisWon + cell(UNKNOWN, LOST) + cell(WON, UNKNOWN);
  const mayTrail = onlyOtherWon + cell(LOST, UNKNOWN) + cell(UNKNOWN, WON);
  const hasScores = !isSolver(own) && !isSolver(other);
  return {
    against: other.player,
    onlyThisWon,
    onlyOtherWon,
    difference: ratio(onlyThisWon + cell(WON, UNKNOWN) - onlyOtherWon - cell(UNKNOWN, WON), deals),
    interval: [pairedInterval(onlyThisWon, mayTrail, deals)[0], pairedInterval(mayLead, onlyOtherWon, deals)[1]],
    scoreDifference: hasScores ? ratio(pair.scoreLead, deals) : null,
    scoreInterval: hasScores
      ? meanInterval(pair.scoreLead, pair.scoreLeadSquares, deals, [-DECK_SIZE, DECK_SIZE])
      : null,
  };
}

function detailsOf(tally: Tally, source: Deals, setting: Setting): SimulationDetails {
  const nameOf = (index: number): string => String(dealAt(source, index));
  const occurs = ({ deals }: { deals: number }): boolean => deals > 0;
  const scores = tally.dealsByScore.map((deals, score) => ({ score, deals }));
  const effort = tally.dealsByEffort.map((deals, bits) => ({
    least: Math.floor(2 ** (bits - 1)),
    most: 2 ** bits - 1,
    deals,
  }));
  return {
    convergence: convergenceOf(tally),
    scores: isSolver(setting) ? [] : scores.filter(occurs),
    effort: isSolver(setting) ? effort.filter(occurs) : [],
    pilesNeeded: tally.dealsByPilesNeeded
      .map((deals, piles) => ({ piles, deals, won: tally.winsByPilesNeeded[piles] }))
      .filter(occurs),
    hardest: tally.hardest.map(({ index, difficulty }) => ({
      deal: nameOf(index),
      states: isSolver(setting) ? difficulty : null,
      score: isSolver(setting) ? null : DECK_SIZE - difficulty,
    })),
    undecided: tally.undecided.map(nameOf),
  };
}
