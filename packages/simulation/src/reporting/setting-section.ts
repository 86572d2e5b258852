import { figureOf, html, type Markup } from "@corner-suite/report";
import { tableMarkup, tableOf } from "@corner-suite/report/tables";
import { count, duration, plural, speed, winRate } from "@corner-suite/report/wording";
import type { SimulationResult } from "../result.ts";
import { lossCharts } from "./loss-charts.ts";
import { convergenceChart, effortChart, pilesChart, scoreChart } from "./setting-charts.ts";
import { findingFacts, lossesInWords, meanScore, stockInWords } from "./wording.ts";

/** The figures, charts and notable deals of one setting. */
export function settingSection(result: SimulationResult): Markup {
  const spread = result.sawStock ? effortChart(result) : scoreChart(result);
  return html`${facts(result)}
<div class="grid">
${figureOf(convergenceChart(result))}
${figureOf(pilesChart(result))}
${typeof spread === "string" ? panel("Solver effort", spread) : figureOf(spread)}
${lossCharts(result).map(figureOf)}
${hardestPanel(result)}
${result.sawStock && undecidedPanel(result)}
</div>`;
}

function facts(result: SimulationResult): Markup {
  const { won, lost, unknown, sawStock, meanStates, budget, dealsPerSecond, seconds, engine } = result;
  const [rate, score, losses] = [winRate(result), meanScore(result), lossesInWords(result)];
  const fact = (label: string, figure: string, note: string): Markup =>
    html`<div><dt>${label}</dt><dd class="figure">${figure}</dd><dd class="note">${note}</dd></div>`;
  return html`<dl class="facts">${[
    fact(`Win rate, ${stockInWords(result)}`, rate.value, `95% interval ${rate.interval}`),
    fact("Deals won", count(won), `${count(lost)} lost${sawStock ? `, ${count(unknown)} unknown` : ""}`),
    losses && fact("Deals lost", count(lost), losses),
    score && fact("Mean score", score.value, `95% interval ${score.interval}`),
    findingFacts(result).map((parts) => fact(...parts)),
    meanStates !== null && fact("States a deal, mean", speed(meanStates), `with a budget of ${count(budget ?? 0)}`),
    fact("Deals a second", speed(dealsPerSecond), `${duration(seconds)} on the ${engine} engine`),
  ]}</dl>`;
}

function panel(title: string, caption: string, body?: Markup): Markup {
  return html`<figure><figcaption><b>${title}</b>${caption}</figcaption>${body}</figure>`;
}

function hardestPanel({ details: { hardest }, sawStock, position }: SimulationResult): Markup {
  const title = "Hardest deals";
  if (hardest.length === 0)
    return panel(title, sawStock ? "None: no deal took a search." : "None: every game was won.");
  const columns = tableOf(hardest, [
    [position === undefined ? "Deal" : "Deal of the position", "left", ({ deal }) => deal],
    ["States", "right", ({ states }) => (states === null ? undefined : count(states))],
    ["Score", "right", ({ score }) => score?.toString()],
  ]);
  const caption = sawStock
    ? "Those that took the solver the most states."
    : "The games that ended with the lowest scores.";
  return panel(title, caption, tableMarkup(title, columns));
}

function undecidedPanel({ details: { undecided }, unknown }: SimulationResult): Markup {
  const title = "Undecided deals";
  if (unknown === 0) return panel(title, "None: the solver decided every deal within its budget.");
  const first = undecided.length < unknown ? ` These are the first ${undecided.length}.` : "";
  const caption = `The budget ran out on ${plural(unknown, "deal")}, and the interval is widened to cover them.${first}`;
  return panel(
    title,
    caption,
    html`<pre>${undecided.join(undecided.some((deal) => deal.includes(" ")) ? "\n" : ", ")}</pre>`,
  );
}
