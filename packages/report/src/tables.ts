import type { SimulationResult } from "./result.ts";
import { count, meanScore, rateLead, scoreLead, speed, winRate } from "./wording.ts";

/** A table as text, for the terminal and the page alike. */
export interface Column {
  readonly title: string;
  readonly align: "left" | "right";
  readonly cells: readonly string[];
}

type ColumnRecipe<Row> = readonly [title: string, align: Column["align"], cell: (row: Row) => string | undefined];

/** A column that no row has a cell for is left out. */
export function tableOf<Row>(rows: readonly Row[], recipes: readonly ColumnRecipe<Row>[]): Column[] {
  return recipes
    .map(([title, align, cell]) => ({ title, align, cells: rows.map((row) => cell(row) ?? "") }))
    .filter(({ cells }) => cells.some(Boolean));
}

export function sweepTable(results: readonly SimulationResult[]): Column[] {
  return tableOf(results, [
    ["Rules", "left", ({ rules }) => rules],
    ["Piles", "right", ({ piles }) => String(piles)],
    ["Player", "left", ({ player }) => player],
    ["Stock", "left", ({ sawStock }) => (sawStock ? "known" : "unseen")],
    ["Won", "right", ({ won }) => count(won)],
    ["Unknown", "right", ({ sawStock, unknown }) => (sawStock ? count(unknown) : undefined)],
    ["Win rate", "right", (result) => winRate(result).value],
    ["95% interval", "right", (result) => winRate(result).interval],
    ["Mean score", "right", (result) => meanScore(result)?.value],
    ["95% interval", "right", (result) => meanScore(result)?.interval],
    ["Deals/s", "right", ({ dealsPerSecond }) => speed(dealsPerSecond)],
  ]);
}

/** Empty unless two players had the same game. */
export function comparisonTable(results: readonly SimulationResult[]): Column[] {
  const rows = results.flatMap((result) => result.comparisons.map((pair) => ({ ...result, pair })));
  return tableOf(rows, [
    ["Rules", "left", ({ rules }) => rules],
    ["Piles", "right", ({ piles }) => String(piles)],
    ["Player", "left", ({ player }) => player],
    ["Against", "left", ({ pair }) => pair.against],
    ["Won alone", "right", ({ pair }) => `${count(pair.onlyThisWon)} : ${count(pair.onlyOtherWon)}`],
    ["Lead, points", "right", ({ pair }) => rateLead(pair).value],
    ["95% interval", "right", ({ pair }) => rateLead(pair).interval],
    ["Lead, cards", "right", ({ pair }) => scoreLead(pair)?.value],
    ["95% interval", "right", ({ pair }) => scoreLead(pair)?.interval],
  ]);
}
