import { DEFAULT_PILES } from "@corner-suite/engine/rule-sets";
import { figureOf, html, type Markup, STYLE } from "@corner-suite/report";
import { tableMarkup } from "@corner-suite/report/tables";
import { gameInWords, winRate } from "@corner-suite/report/wording";
import type { SimulationResult } from "../result.ts";
import { settingSection } from "./setting-section.ts";
import { sweepCharts } from "./sweep-charts.ts";
import { comparisonTable, lossTable, SETTING_COLUMNS, sweepTable } from "./tables.ts";
import { headline, mixedInWords, partialInWords, playedInWords, stockInWords } from "./wording.ts";

/** The results of one run as a page with everything in it. */
export function pageOf(results: readonly SimulationResult[]): string {
  const [first] = results;
  const isSweep = results.length > 1 && first.deals > 0;
  const title = isSweep ? `${results.length} settings on ${playedInWords(first)}` : headline(first).replace(/\.$/, "");
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>Corner Suite: ${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<p class="note">The patience game Corner Suite${!isSweep && `: ${gameInWords(first)}`}</p>
<h1>${title}</h1>
${first.position !== undefined && html`<p>The position is <code>${first.position}</code></p>`}
${first.partial && html`<p class="warning">${partialInWords(first)}</p>`}
${mixedInWords(results) && html`<p class="note">${mixedInWords(results)}</p>`}
${first.deals > 0 && (isSweep ? sweepSections(results) : settingSection(first))}
${repeatSection(results)}
</main>
</body>
</html>
`.text;
}

function sweepSections(results: readonly SimulationResult[]): Markup {
  const [comparisons, losses] = [comparisonTable(results), lossTable(results)];
  const opened = Math.max(
    0,
    results.findIndex(({ piles }) => piles === DEFAULT_PILES),
  );
  return html`<div class="grid">${sweepCharts(results).map(figureOf)}</div>
<h2>Results</h2>
${tableMarkup("Results", sweepTable(results), leading("Win rate"))}
${
  comparisons.length > 0 &&
  html`<h2>Paired differences</h2>
<p class="note">Two players on the same deals. "Won alone" counts the deals that only the player won, and those that only the other did. A lead is in points of win rate, or in cards of mean score.</p>
${tableMarkup("Paired differences", comparisons, leading("Lead, points"))}`
}
${
  losses.length > 0 &&
  html`<h2>Why deals are lost</h2>
${tableMarkup("Why deals are lost", losses, leading("Lost"))}`
}
<h2>Each setting</h2>
${results.map(
  (result, index) => html`<details${index === opened && html` open`}>
<summary><b>${result.player}</b>, ${gameInWords(result)}: ${winRate(result).value}, ${stockInWords(result)}</summary>
${settingSection(result)}
</details>`,
)}`;
}

/** The columns that a phone shows first: the setting, and its main figure. */
function leading(figure: string): string[] {
  return [...SETTING_COLUMNS.map(([title]) => title), figure];
}

function repeatSection(results: readonly SimulationResult[]): Markup {
  const [{ command, version, engine, from, lostBy }] = results;
  const seed = results.find((result) => result.seed !== null)?.seed ?? null;
  const revisions = [...new Set(results.map(({ player, revision }) => `${player} ${revision}`))].join("; ");
  const fromProgram = `The deals or a player came through the library, so no command repeats it.${from === null ? "" : ` Its first deal is ${from}.`}`;
  return html`<h2>Repeat this run</h2>
${command === null ? html`<p>${fromProgram}</p>` : html`<pre><code>${command.split(/(?<= )(?=--)/).map((flag) => html`<span>${flag}</span>`)}</code></pre>`}
<p class="note">Played by corner-suite ${version} on the ${engine} engine${seed !== null && ` with seed ${seed}`} (revisions: ${revisions}).
The interval of a win rate is Wilson's. Its low end takes every unknown deal as lost, and its high end as won.
${lostBy === undefined && "With --losses, this page also charts why and where games are lost."}</p>`;
}
