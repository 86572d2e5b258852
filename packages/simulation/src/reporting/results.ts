import { DECK_SIZE } from "@corner-suite/engine/cards";
import { pairedInterval } from "@corner-suite/engine/interval";
import { convergenceOf } from "../counting/convergence.ts";
import { totalOf } from "../counting/counts.ts";
import { LOST, UNKNOWN, WON } from "../counting/outcomes.ts";
import { cellOf, type PairTotals } from "../counting/pair-totals.ts";
import type { SettingTotals } from "../counting/setting-totals.ts";
import { meanInterval, winInterval } from "../counting/statistics.ts";
import { findingsOf } from "../findings/findings.ts";
import { type Deals, dealAt, isRange } from "../planning/deals.ts";
import { repeatCommand } from "../planning/flags.ts";
import { goalOf } from "../planning/goal.ts";
import { isMixed, isOutdated } from "../planning/revisions.ts";
import type { RunSpec } from "../planning/run-spec.ts";
import { isSolver, pairsOf, type Setting } from "../planning/setting.ts";
import type { PairedComparison, SimulationDetails, SimulationResult } from "../result.ts";
import type { Checkpoint } from "../storage/checkpoint.ts";

/** What a run has found so far, one result for each setting. */
export function resultsOf(spec: RunSpec, { totals, seconds, release, revisions }: Checkpoint): SimulationResult[] {
  const { deals } = totals;
  const goal = goalOf(spec, totals);
  const pairs = pairsOf(spec.settings).map(([later, earlier], index) => ({
    later,
    earlier,
    totals: totals.pairs[index],
  }));
  const command = repeatCommand(spec, deals || goal.deals);
  const threadSeconds = totalOf(totals.threadSeconds);
  const outdated = isOutdated(spec, { revisions });
  return spec.settings.map((setting, index) => {
    const { rules, piles, player, budget, seed, position } = setting;
    const own = totals.settings[index];
    const { won, lost, unknown } = own;
    const ownSeconds = seconds * ratio(totals.threadSeconds[index], threadSeconds);
    return {
      rules,
      piles,
      player,
      engine: spec.engine,
      ...(position && { position }),
      from: isRange(spec.deals) ? String(spec.deals.from) : null,
      deals,
      won,
      lost,
      ...merged(findingsOf(setting).map(([name, finding]) => finding.fieldsOf(own[name], setting))),
      unknown,
      rate: ratio(won, deals),
      interval: winInterval(won, unknown, deals),
      seconds: ownSeconds,
      dealsPerSecond: ratio(deals, ownSeconds),
      sawStock: isSolver(setting),
      ...meansOf(own, deals, setting),
      comparisons: pairs
        .filter(({ later }) => later === index)
        .map((pair) => comparisonOf(pair.totals, deals, setting, spec.settings[pair.earlier])),
      partial: deals < goal.deals,
      plannedDeals: goal.isPilot ? null : goal.deals,
      outdated,
      ...(isMixed(revisions[index]) && { mixed: true }),
      budget,
      seed,
      version: release,
      revision: revisions[index],
      command,
      details: detailsOf(own, spec.deals, setting),
    };
  });
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

function meansOf(
  { states, dealsByScore }: SettingTotals,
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

function comparisonOf(pair: PairTotals, deals: number, own: Setting, other: Setting): PairedComparison {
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

function detailsOf(totals: SettingTotals, source: Deals, setting: Setting): SimulationDetails {
  const nameOf = (index: number): string => String(dealAt(source, index));
  const scores = totals.dealsByScore.map((deals, score) => ({ score, deals }));
  const effort = totals.dealsByEffort.map((deals, bits) => ({
    least: Math.floor(2 ** (bits - 1)),
    most: 2 ** bits - 1,
    deals,
  }));
  return {
    convergence: convergenceOf(totals),
    scores: isSolver(setting) ? [] : scores.filter(occurs),
    effort: isSolver(setting) ? effort.filter(occurs) : [],
    pilesNeeded: totals.dealsByPilesNeeded
      .map((deals, piles) => ({ piles, deals, won: totals.winsByPilesNeeded[piles] }))
      .filter(occurs),
    hardest: totals.hardest.map(({ index, difficulty }) => ({
      deal: nameOf(index),
      states: isSolver(setting) ? difficulty : null,
      score: isSolver(setting) ? null : DECK_SIZE - difficulty,
    })),
    undecided: totals.undecided.map(nameOf),
    ...merged(findingsOf(setting).map(([name, finding]) => finding.detailsOf?.(totals[name]) ?? {})),
  };
}

function merged<Fields extends object>(parts: readonly Fields[]): Fields {
  return Object.assign({}, ...parts);
}

function occurs({ deals }: { deals: number }): boolean {
  return deals > 0;
}
