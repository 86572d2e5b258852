import { tableLines } from "@corner-suite/report/tables";
import { count, dealsInWords, duration, gameInWords, plural, speed, winRate } from "@corner-suite/report/wording";
import type { SimulationResult } from "../result.ts";
import { comparisonTable, sweepTable } from "./tables.ts";
import { headline, meanScore, partialInWords, stockInWords } from "./wording.ts";

type Fact = readonly [label: string, text: string];

/** The results of a run for a terminal: a few lines for one setting, and a table for a sweep. */
export function resultsAsText(results: readonly SimulationResult[]): string {
  const [first] = results;
  const body = results.length === 1 ? singleBlocks(first) : sweepBlocks(results);
  if (!first.partial) return body.join("\n\n");
  return [partialInWords(first), ...(first.deals === 0 ? [] : body)].join("\n\n");
}

function singleBlocks(result: SimulationResult): string[] {
  const { player, budget, seed, won, lost, unknown, dealsPerSecond } = result;
  const rate = winRate(result);
  const score = meanScore(result);
  const widened = unknown > 0 ? ", widened by the unknown deals" : "";
  const terms = [player, stockInWords(result)];
  if (budget !== null) terms.push(`up to ${plural(budget, "state")} a deal`);
  if (seed !== null) terms.push(`seed ${seed}`);
  const facts: Fact[] = [
    ["Win rate", `${rate.value} (95% Wilson interval ${rate.interval}${widened})`],
    ["Deals", `${count(won)} won, ${count(lost)} lost${result.sawStock ? `, ${count(unknown)} unknown` : ""}`],
    ...(score ? [["Mean score", `${score.value} cards (95% interval ${score.interval})`] as const] : []),
    ["Game", gameInWords(result)],
    ["Player", terms.join(", ")],
    ["Speed", `${speed(dealsPerSecond)} deals a second`],
  ];
  return [headline(result), factLines([...facts, ...runFacts([result])])];
}

function sweepBlocks(results: readonly SimulationResult[]): string[] {
  const comparisons = comparisonTable(results);
  return [
    `Each setting played the same ${dealsInWords(results[0])}.`,
    tableLines(sweepTable(results)),
    ...(comparisons.length > 0 ? ["Paired differences, deal by deal:", tableLines(comparisons)] : []),
    factLines(runFacts(results)),
  ];
}

function runFacts(results: readonly SimulationResult[]): Fact[] {
  const [{ engine, version, command }] = results;
  const seconds = results.reduce((sum, result) => sum + result.seconds, 0);
  const time: Fact = ["Time", `${duration(seconds)} on the ${engine} engine of corner-suite ${version}`];
  return command === null ? [time] : [time, ["Repeat", command]];
}

function factLines(facts: readonly Fact[]): string {
  const width = Math.max(...facts.map(([label]) => label.length));
  return facts.map(([label, text]) => `${label.padEnd(width)}  ${text}`).join("\n");
}
