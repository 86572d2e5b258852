import { tableLines } from "@corner-suite/report/tables";
import { count, duration, gameInWords, plural, speed, winRate } from "@corner-suite/report/wording";
import type { SimulationResult } from "../result.ts";
import { comparisonTable, lossTable, sweepTable } from "./tables.ts";
import {
  findingFacts,
  headline,
  lossesInWords,
  meanScore,
  mixedInWords,
  partialInWords,
  playedInWords,
  stockInWords,
} from "./wording.ts";

type Fact = readonly [label: string, text: string];

/** The results of a run for a terminal: a few lines for one setting, and a table for a sweep. */
export function resultsAsText(results: readonly SimulationResult[]): string {
  const [first] = results;
  const body = (results.length === 1 ? singleBlocks(first) : sweepBlocks(results)).concat(mixedInWords(results) ?? []);
  if (!first.partial) return body.join("\n\n");
  return [partialInWords(first), ...(first.deals === 0 ? [] : body)].join("\n\n");
}

function singleBlocks(result: SimulationResult): string[] {
  const { player, budget, seed, won, lost, unknown, dealsPerSecond } = result;
  const rate = winRate(result);
  const score = meanScore(result);
  const losses = lossesInWords(result);
  const widened = unknown > 0 ? ", widened by the unknown deals" : "";
  const terms = [player, stockInWords(result)];
  if (budget !== null)
    terms.push(`up to ${plural(budget, "state")} a ${result.sawStock ? "deal" : "search by the solver"}`);
  if (seed !== null) terms.push(`seed ${seed}`);
  const facts: Fact[] = [
    ["Win rate", `${rate.value} (95% Wilson interval ${rate.interval}${widened})`],
    ["Deals", `${count(won)} won, ${count(lost)} lost${result.sawStock ? `, ${count(unknown)} unknown` : ""}`],
    ...(losses ? [["Lost", losses] as const] : []),
    ...(score ? [["Mean score", `${score.value} cards (95% interval ${score.interval})`] as const] : []),
    ...findingFacts(result).map(([label, figure, note]): Fact => [label, `${figure} ${note}`]),
    ["Game", gameInWords(result)],
    ["Player", terms.join(", ")],
    ["Speed", `${speed(dealsPerSecond)} deals a second`],
  ];
  return [headline(result), factLines([...facts, ...runFacts([result])])];
}

function sweepBlocks(results: readonly SimulationResult[]): string[] {
  const [comparisons, losses] = [comparisonTable(results), lossTable(results)];
  return [
    `Each setting played the same ${playedInWords(results[0])}.`,
    tableLines(sweepTable(results)),
    ...(comparisons.length > 0 ? ["Paired differences, deal by deal:", tableLines(comparisons)] : []),
    ...(losses.length > 0 ? ["The lost deals, by their cause:", tableLines(losses)] : []),
    factLines(runFacts(results)),
  ];
}

function runFacts(results: readonly SimulationResult[]): Fact[] {
  const [{ engine, version, command, position }] = results;
  const seconds = results.reduce((sum, result) => sum + result.seconds, 0);
  return [
    ...(position === undefined ? [] : [["Position", position] as const]),
    ["Time", `${duration(seconds)} on the ${engine} engine of corner-suite ${version}`],
    ...(command === null ? [] : [["Repeat", command] as const]),
  ];
}

function factLines(facts: readonly Fact[]): string {
  const width = Math.max(...facts.map(([label]) => label.length));
  return facts.map(([label, text]) => `${label.padEnd(width)}  ${text}`).join("\n");
}
