import { count, dealsInWords, type Estimate, estimate, plural } from "@corner-suite/report/wording";
import type { PairedComparison, SimulationResult } from "../result.ts";

function signed(digits: string): string {
  if (Number(digits) === 0) return digits.replace("-", "");
  return digits.startsWith("-") ? digits : `+${digits}`;
}

export function meanScore({ meanScore: mean, meanScoreInterval: interval }: SimulationResult): Estimate | null {
  return mean === null || interval === null ? null : estimate(mean, interval, 1, String);
}

/** In percentage points. */
export function rateLead({ difference, interval }: PairedComparison): Estimate {
  return estimate(difference, interval, 100, signed);
}

export function scoreLead({ scoreDifference: lead, scoreInterval: interval }: PairedComparison): Estimate | null {
  return lead === null || interval === null ? null : estimate(lead, interval, 1, signed);
}

export function stockInWords({ sawStock }: SimulationResult): string {
  return sawStock ? "stock known" : "stock unseen";
}

/** The result in one sentence. */
export function headline(result: SimulationResult): string {
  const { won, unknown, deals, player, sawStock } = result;
  if (deals === 0) return "No deal has been played yet.";
  const share = deals === 1 ? `${won} of 1 deal` : `${count(won)} of ${dealsInWords(result)}`;
  if (!sawStock) return `${player} won ${share} without seeing the stock.`;
  return `${unknown > 0 ? "At least " : ""}${share} can be won with the stock known.`;
}

/** The warning that goes with a partial result. */
export function partialInWords({ deals, plannedDeals }: SimulationResult): string {
  const planned =
    plannedDeals === null
      ? `${plural(deals, "deal")}, in its pilot`
      : `${count(deals)} of ${plural(plannedDeals, "deal")}`;
  return `Partial result: the run stopped after ${planned}.`;
}
