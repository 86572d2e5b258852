import { listWords } from "@corner-suite/engine/errors";
import { count, dealsInWords, gameInWords, plural } from "@corner-suite/report/wording";
import { HARD_DEALS } from "./hard-deals.ts";
import type { Basis, Comparison, Disagreement, Work } from "./report.ts";
import { WORKLOADS } from "./workloads.ts";

const threeDigits = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });
const TIME_UNITS = [
  ["s", 1],
  ["ms", 1e-3],
  ["µs", 1e-6],
] as const;

/** No timing bears out more than three digits. */
export function rough(value: number): string {
  return threeDigits.format(value);
}

export function times(ratio: number): string {
  return `${rough(ratio)}×`;
}

export function margin(fraction: number): string {
  return `±${(fraction * 100).toFixed(fraction < 0.1 ? 1 : 0)}%`;
}

/** "640 ns", "12.5 ms". */
export function time(seconds: number): string {
  const rounded = Number(seconds.toPrecision(3));
  const [unit, size] = TIME_UNITS.find(([, least]) => rounded >= least) ?? ["ns", 1e-9];
  return `${rough(rounded / size)} ${unit}`;
}

/** "Solver, standard rules, 9 piles". */
export function workInWords({ workload, rules, piles }: Work): string {
  const { title } = WORKLOADS[workload];
  return workload === "deal" ? title : `${title}, ${gameInWords({ rules, piles })}`;
}

/** "deals 1 to 2,000". */
export function sampleInWords({ from, deals }: Basis): string {
  if (from === null)
    return `${deals === HARD_DEALS.length ? "all" : `${deals} of the`} ${HARD_DEALS.length} hard deals`;
  return dealsInWords({ from, deals });
}

export function differenceInWords(disagreement: Disagreement): string {
  const answers = Object.entries(disagreement.answers).map(([name, answer]) => `${name} says ${answer}`);
  return `The answers differ on deal ${disagreement.deal} (${workInWords(disagreement)}): ${listWords(answers)}.`;
}

export function disagreementInWords(disagreement: Disagreement): string {
  return `${differenceInWords(disagreement)} No speed is given.`;
}

/** Nothing, if every deal was decided by all. */
export function undecidedInWords({ deals, speeds, undecided }: Comparison): string | undefined {
  const quitters = speeds.filter(({ unknown }) => unknown > 0);
  if (quitters.length === 0) return undefined;
  const counts = listWords(quitters.map(({ name, decided }) => `${name} decided ${count(decided)}`));
  const more = quitters.some(({ unknown }) => unknown > undecided.length) ? ["more"] : [];
  const effect = speeds.some(({ ratio }) => ratio === null)
    ? "Giving up saves time, so a ratio would mislead."
    : "That is no disagreement, and the time spent on them is counted.";
  return `${counts} of ${plural(deals, "deal")} (unknown: ${listWords([...undecided, ...more])}). ${effect}`;
}
