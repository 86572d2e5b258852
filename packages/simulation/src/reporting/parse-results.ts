import { LOSS_CAUSES, type LossCause } from "@corner-suite/analysis/loss";
import { InputError } from "@corner-suite/engine";
import { byCause } from "../counting/loss-totals.ts";
import type { SimulationResult } from "../result.ts";
import { isCount, isFlag, isNumber, isText, misfitIn, optional, orNull, type Shape, tupleOf } from "../shape.ts";

const INTERVAL = tupleOf(2, isNumber);
/** An axis has a tick for each number of piles. */
const isPiles = (piles: unknown): boolean => isCount(piles) && (piles as number) <= 52;
const isPositive = (count: unknown): boolean => isCount(count) && count !== 0;

/** The fields that a report reads. */
const RESULT: Shape = {
  rules: isText,
  piles: isPiles,
  player: isText,
  engine: isText,
  position: optional(isText),
  from: orNull((from) => isText(from) && /^\d{1,16}$/.test(from as string)),
  deals: isCount,
  won: isCount,
  lost: isCount,
  lostBy: optional(byCause(() => isCount)),
  unknown: isCount,
  rate: isNumber,
  interval: INTERVAL,
  seconds: isNumber,
  dealsPerSecond: isNumber,
  sawStock: isFlag,
  meanScore: orNull(isNumber),
  meanScoreInterval: orNull(INTERVAL),
  meanStates: orNull(isNumber),
  comparisons: [
    {
      against: isText,
      onlyThisWon: isCount,
      onlyOtherWon: isCount,
      difference: isNumber,
      interval: INTERVAL,
      scoreDifference: orNull(isNumber),
      scoreInterval: orNull(INTERVAL),
    },
  ],
  partial: isFlag,
  plannedDeals: orNull(isCount),
  budget: orNull(isCount),
  seed: orNull(isCount),
  version: isText,
  revision: isText,
  command: orNull(isText),
  details: {
    convergence: [{ deals: isPositive, rate: isNumber, interval: INTERVAL }],
    scores: [{ score: isCount, deals: isCount }],
    effort: [{ least: isCount, most: isCount, deals: isCount }],
    pilesNeeded: [{ piles: isPiles, deals: isCount, won: isCount }],
    hardest: [{ deal: isText, states: orNull(isCount), score: orNull(isCount) }],
    undecided: [isText],
    losingDraws: optional([
      { cause: (cause) => LOSS_CAUSES.includes(cause as LossCause), draw: isCount, deals: isCount },
    ]),
    noWinAfter: optional([{ draw: isCount, deals: isCount }]),
  },
};

/** Takes one result or a list of them, which may have been through JSON. */
export function parseResults(value: unknown): SimulationResult[] {
  const results: SimulationResult[] = Array.isArray(value) ? Array.from(value) : [value];
  const faults = results.length === 0 ? ["The list is empty."] : results.flatMap(faultOf);
  if (faults.length === 0) return results;
  throw new InputError(
    "bad-results",
    `A report needs the results of simulate or sweep, with their details. ${faults[0]}`,
  );
}

function faultOf(result: SimulationResult, index: number): string[] {
  const isCut = (): boolean => (result.details.convergence.at(-1)?.deals ?? 0) !== result.deals;
  const place = misfitIn(result, RESULT) ?? (isCut() ? ".details.convergence" : undefined);
  if (place === undefined) return [];
  return [`Result ${index + 1} ${place === "" ? "is not an object" : `has no valid ${place.slice(1)}`}.`];
}
