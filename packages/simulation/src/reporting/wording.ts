import type { LossCause } from "@corner-suite/engine/loss";
import { count, dealsInWords, type Estimate, estimate, plural } from "@corner-suite/report/wording";
import type { PairedComparison, SimulationResult } from "../result.ts";

export const CAUSES_IN_WORDS: Readonly<Record<LossCause, string>> = {
  "too-few-piles": "too few piles",
  blocked: "blocked",
  "already-lost": "lost from the start",
  play: "winnable with other play",
  unknown: "undecided",
};

type Fact = readonly [label: string, figure: string, note: string];

/** What a run found out beyond its wins, for the text, the tables and the page alike. */
export function findingFacts(result: SimulationResult): Fact[] {
  const { deals, meanBestScore, unknownBest = 0, reachedBest, confirmed, unchecked = 0 } = result;
  const known = deals - unknownBest;
  const leftOut = unknownBest > 0 ? `, without ${plural(unknownBest, "deal")} on which the budget ran out` : "";
  const facts: (Fact | false)[] = [
    meanBestScore !== undefined && [
      "Mean best",
      meanBestScore?.toFixed(2) ?? "unknown",
      `(the most cards that any play places${leftOut})`,
    ],
    reachedBest !== undefined && [
      "Reached best",
      `${((100 * reachedBest) / (known || 1)).toFixed(2)}%`,
      `(${count(reachedBest)} of ${plural(known, "deal")})`,
    ],
    confirmed !== undefined && [
      "Confirmed",
      count(confirmed),
      `of the solver's answers, ${count(unchecked)} unchecked`,
    ],
  ];
  return facts.filter((fact) => fact !== false);
}

/** "90 too few piles, 3 blocked". Null if the run did not find out, or lost no game. */
export function lossesInWords({ lostBy }: SimulationResult): string | null {
  const causes = Object.entries(CAUSES_IN_WORDS).map(([cause, words]) => ({
    words,
    deals: lostBy?.[cause as LossCause],
  }));
  return causes.flatMap(({ words, deals }) => (deals ? `${count(deals)} ${words}` : [])).join(", ") || null;
}

/** "deals 1 to 100 of the position". */
export function playedInWords(result: SimulationResult): string {
  return `${dealsInWords(result)}${result.position === undefined ? "" : " of the position"}`;
}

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
  const share = deals === 1 ? `${won} of 1 deal` : `${count(won)} of ${playedInWords(result)}`;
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

/** The note that goes with a run whose solver changed on the way, if it did. */
export function mixedInWords(results: readonly SimulationResult[]): string | undefined {
  if (!results.some(({ mixed }) => mixed)) return undefined;
  return "The solver changed during this run. Its verdicts hold, but its states and unknown deals are mixed.";
}
