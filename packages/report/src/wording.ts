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

export function estimate(
  value: number,
  [low, high]: Interval,
  scale: number,
  write: (digits: string) => string,
): Estimate {
  const decimals = decimalsFor((high - low) * scale);
  const show = (number: number): string => write((number * scale).toFixed(decimals));
  return { value: show(value), interval: `${show(low)} to ${show(high)}` };
}

export function winRate({ rate, interval }: { rate: number; interval: Interval }): Estimate {
  return estimate(rate, interval, 100, (digits) => `${digits}%`);
}

/** "deals 1 to 100,000". */
export function dealsInWords({ from, deals }: { from: string | null; deals: number }): string {
  if (from === null || deals === 0) return plural(deals, from === null ? "listed deal" : "deal");
  const first = BigInt(from);
  return deals === 1 ? `deal ${count(first)}` : `deals ${count(first)} to ${count(first + BigInt(deals - 1))}`;
}

export function gameInWords({ rules, piles }: { rules: string; piles: number }): string {
  return `${rules} rules, ${plural(piles, "pile")}`;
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
