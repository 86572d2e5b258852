import type { PairedComparison, SimulationResult } from "./result.ts";

type Interval = readonly [low: number, high: number];

const MOST_DECIMALS = 12;

/** A whole number with commas. */
export function count(value: number | bigint): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: 0 });
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** At least two decimals, and enough to show two digits of an interval this wide. */
function decimalsFor(width: number): number {
  return width > 0 ? Math.min(Math.max(2, 1 - Math.floor(Math.log10(width))), MOST_DECIMALS) : 2;
}

/** An estimate and its interval as text, to as many decimals as the interval bears out. */
export interface Estimate {
  readonly value: string;
  readonly interval: string;
}

function estimate(value: number, [low, high]: Interval, scale: number, write: (digits: string) => string): Estimate {
  const decimals = decimalsFor((high - low) * scale);
  const show = (number: number): string => write((number * scale).toFixed(decimals));
  return { value: show(value), interval: `${show(low)} to ${show(high)}` };
}

function signed(digits: string): string {
  if (Number(digits) === 0) return digits.replace("-", "");
  return digits.startsWith("-") ? digits : `+${digits}`;
}

export function winRate({ rate, interval }: Pick<SimulationResult, "rate" | "interval">): Estimate {
  return estimate(rate, interval, 100, (digits) => `${digits}%`);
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

/** "deals 1 to 100,000". */
export function dealsInWords({ from, deals }: Pick<SimulationResult, "from" | "deals">): string {
  if (from === null || deals === 0) return plural(deals, from === null ? "listed deal" : "deal");
  const first = BigInt(from);
  return deals === 1 ? `deal ${count(first)}` : `deals ${count(first)} to ${count(first + BigInt(deals - 1))}`;
}

export function gameInWords({ rules, piles }: Pick<SimulationResult, "rules" | "piles">): string {
  return `${rules} rules, ${plural(piles, "pile")}`;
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

export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`;
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return `${minutes} min ${Math.floor(seconds % 60)} s`;
  return hours < 48 ? `${hours} h ${minutes % 60} min` : `${count(Math.floor(hours / 24))} days ${hours % 24} h`;
}

/** A speed: whole deals, unless there are only a few. */
export function speed(dealsPerSecond: number): string {
  return dealsPerSecond < 10 ? dealsPerSecond.toFixed(2) : count(dealsPerSecond);
}
