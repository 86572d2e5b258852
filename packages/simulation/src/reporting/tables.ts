import { LOSS_CAUSES } from "@corner-suite/engine/loss";
import { type Column, type ColumnRecipe, tableOf } from "@corner-suite/report/tables";
import { count, speed, winRate } from "@corner-suite/report/wording";
import type { SimulationResult } from "../result.ts";
import { CAUSES_IN_WORDS, findingFacts, meanScore, rateLead, scoreLead } from "./wording.ts";

export const SETTING_COLUMNS: readonly ColumnRecipe<SimulationResult>[] = [
  ["Rules", "left", ({ rules }) => rules],
  ["Piles", "right", ({ piles }) => String(piles)],
  ["Player", "left", ({ player }) => player],
];

export function sweepTable(results: readonly SimulationResult[]): Column[] {
  const fullestFirst = results.map(findingFacts).sort((a, b) => b.length - a.length);
  const labels = new Set(fullestFirst.flat().map(([label]) => label));
  return tableOf(results, [
    ...SETTING_COLUMNS,
    ["Stock", "left", ({ sawStock }) => (sawStock ? "known" : "unseen")],
    ["Won", "right", ({ won }) => count(won)],
    ["Unknown", "right", ({ sawStock, unknown }) => (sawStock ? count(unknown) : undefined)],
    ["Win rate", "right", (result) => winRate(result).value],
    ["95% interval", "right", (result) => winRate(result).interval],
    ["Mean score", "right", (result) => meanScore(result)?.value],
    ["95% interval", "right", (result) => meanScore(result)?.interval],
    ...Array.from(
      labels,
      (title): ColumnRecipe<SimulationResult> => [
        title,
        "right",
        (result) => findingFacts(result).find(([label]) => label === title)?.[1],
      ],
    ),
    ["Deals/s", "right", ({ dealsPerSecond }) => speed(dealsPerSecond)],
  ]);
}

/** Empty unless the run found out why games were lost. */
export function lossTable(results: readonly SimulationResult[]): Column[] {
  const causes = LOSS_CAUSES.filter((cause) => results.some(({ lostBy }) => lostBy?.[cause]));
  const columns = causes.map((cause): ColumnRecipe<SimulationResult> => {
    const title = CAUSES_IN_WORDS[cause].replace(/^./, (letter) => letter.toUpperCase());
    return [title, "right", ({ lostBy }) => count(lostBy?.[cause] ?? 0)];
  });
  if (columns.length === 0) return [];
  return tableOf(results, [...SETTING_COLUMNS, ["Lost", "right", ({ lost }) => count(lost)], ...columns]);
}

/** Empty unless two players had the same game. */
export function comparisonTable(results: readonly SimulationResult[]): Column[] {
  const rows = results.flatMap((result) => result.comparisons.map((pair) => ({ ...result, pair })));
  return tableOf(rows, [
    ...SETTING_COLUMNS,
    ["Against", "left", ({ pair }) => pair.against],
    ["Won alone", "right", ({ pair }) => `${count(pair.onlyThisWon)} : ${count(pair.onlyOtherWon)}`],
    ["Lead, points", "right", ({ pair }) => rateLead(pair).value],
    ["95% interval", "right", ({ pair }) => rateLead(pair).interval],
    ["Lead, cards", "right", ({ pair }) => scoreLead(pair)?.value],
    ["95% interval", "right", ({ pair }) => scoreLead(pair)?.interval],
  ]);
}
