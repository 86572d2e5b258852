import { type Column, tableOf } from "@corner-suite/report/tables";
import { count, speed, winRate } from "@corner-suite/report/wording";
import type { SimulationResult } from "../result.ts";
import { meanScore, rateLead, scoreLead } from "./wording.ts";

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
