import type { Comparison, Scaling, Tail } from "@corner-suite/benchmarks/report";
import { margin, rough, sampleInWords, time, times } from "@corner-suite/benchmarks/wording";
import { count, plural, winRate } from "@corner-suite/report/wording";
import type { PlotOptions } from "@observablehq/plot";
import { html, type TemplateResult } from "lit";
import { gameAddress } from "../address.ts";
import { convergenceChart, scalingChart, speedChart, spreadChart } from "./charts.ts";
import { engineTitle } from "./engine-names.ts";

/** One result, as a sentence, a chart and a table. */
export interface Figure {
  readonly summary: string;
  readonly chart: PlotOptions;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly more?: TemplateResult;
}

const SLOWEST_LINKED = 6;
const SHORT_PASS_SECONDS = 0.05;

export function speedFigure(comparison: Comparison): Figure {
  const { speeds } = comparison;
  const [{ ratio, ratioMargin }] = speeds;
  const lead = ratio && ratioMargin ? `The ratio is ${times(ratio)} ${margin(ratioMargin)}. ` : "";
  return {
    summary: `${lead}Each had one worker and ${sampleInWords(comparison)}.`,
    chart: speedChart(comparison),
    columns: ["Engine", "Deals/s", "Margin", "Passes"],
    rows: speeds.map((row) => [
      engineTitle(row.name),
      rough(row.dealsPerSecond),
      margin(row.margin),
      count(row.passes),
    ]),
  };
}

export function scalingFigure(scaling: Scaling): Figure {
  const [{ dealsPerSecond }, second] = scaling.speeds;
  const outline = second ? " Dashes show perfect scaling." : "";
  const tooFew =
    scaling.deals / dealsPerSecond < SHORT_PASS_SECONDS ? " On so few deals, messages take much of the time." : "";
  return {
    summary: `${engineTitle(scaling.engine)} engine on ${sampleInWords(scaling)}.${outline}${tooFew}`,
    chart: scalingChart(scaling),
    columns: ["Workers", "Deals/s", "Margin", "Speed-up"],
    rows: scaling.speeds.map((row) => [
      count(row.workers),
      rough(row.dealsPerSecond),
      margin(row.margin),
      times(row.ratio),
    ]),
  };
}

export function spreadFigure(tail: Tail): Figure {
  const { engine, median, p99, worst, unknown, histogram, slowest } = tail;
  const links = slowest
    .slice(0, SLOWEST_LINKED)
    .map(
      ({ deal, seconds, verdict }) =>
        html`<li><a href=${gameAddress(deal, tail)}><b>Deal ${deal}</b> <span>${time(seconds)}, ${verdict}</span></a></li>`,
    );
  const unbroken = (seconds: number): string => time(seconds).replace(" ", "\u00a0");
  const givenUp = unknown > 0 ? ` It gave up on ${plural(unknown, "deal")}.` : "";
  return {
    summary: `${engineTitle(engine)} engine on ${sampleInWords(tail)}: median ${unbroken(median)}, 99% within ${unbroken(p99)}, worst ${unbroken(worst)}.${givenUp}`,
    chart: spreadChart(tail),
    columns: ["Time to solve", "Deals"],
    rows: histogram.map(({ least, most, deals }) => [`${time(least)} to ${time(most)}`, count(deals)]),
    more: html`<h3>Play the slowest deals</h3><ol class="slowest">${links}</ol>`,
  };
}

export function oddsFigure(scaling: Scaling): Figure {
  const { convergence, workload } = scaling;
  const { value, interval } = winRate(convergence[convergence.length - 1]);
  const stock = workload === "solve" ? "with the stock known" : "without seeing the stock";
  return {
    summary: `${value} on ${sampleInWords(scaling)}, ${stock}. The band is the 95% interval, now ${interval}.`,
    chart: convergenceChart(scaling),
    columns: ["Deals", "Win rate", "95% interval"],
    rows: convergence.map((point) => [count(point.deals), winRate(point).value, winRate(point).interval]),
  };
}
