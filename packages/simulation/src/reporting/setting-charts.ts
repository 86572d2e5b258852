import { colourOf, compact, type Figure, MUTED, percentTick, powersOfTen, roughPercent } from "@corner-suite/report";
import { count, plural, winRate } from "@corner-suite/report/wording";
import * as Plot from "@observablehq/plot";
import type { SimulationResult } from "../result.ts";

const MAIN = colourOf(0);
/** The first few deals swing so widely that they would flatten the rest of a long run. */
const DECADES_SHOWN = 4;
const MOST_TICKS = 12;
const FULL_SCORE = 52;

export function convergenceChart({ details, deals, rate }: SimulationResult): Figure {
  const least = Math.max(deals >= 1000 ? 100 : 1, deals / 10 ** DECADES_SHOWN);
  const points = details.convergence
    .filter((point) => point.deals >= least)
    .map((point) => ({ ...point, low: point.interval[0], high: point.interval[1] }));
  const title = (point: (typeof points)[number]): string =>
    `${plural(point.deals, "deal")}: ${winRate(point).value} (${winRate(point).interval})`;
  return {
    title: "Convergence",
    caption: "The win rate as deals were added, inside its 95% interval. The dashed line is the final rate.",
    plot: {
      x: {
        type: "log",
        label: "Deals played",
        ticks: powersOfTen(points[0].deals, deals),
        tickFormat: compact,
        labelArrow: "none",
      },
      y: { label: "Win rate", grid: true, nice: true, ticks: 5, tickFormat: percentTick, labelArrow: "none" },
      marks: [
        Plot.areaY(points, { x: "deals", y1: "low", y2: "high", fill: MAIN, fillOpacity: 0.18 }),
        Plot.ruleX(points.slice(-1), { x: "deals", y1: "low", y2: "high", stroke: MAIN }),
        Plot.ruleY([rate], { strokeDasharray: "4 4", strokeOpacity: 0.6 }),
        Plot.lineY(points, { x: "deals", y: "rate", stroke: MAIN, strokeWidth: 2 }),
        Plot.dot(points, { x: "deals", y: "rate", fill: MAIN, r: 2.5, title }),
      ],
    },
  };
}

export function scoreChart({ details, deals }: SimulationResult): Figure {
  const bars = details.scores.map(({ score, deals: games }) => ({
    left: score - 0.42,
    right: score + 0.42,
    share: games / deals,
    colour: score === FULL_SCORE ? MAIN : MUTED,
    title: `${plural(score, "card")}: ${plural(games, "game")} (${roughPercent(games / deals)})`,
  }));
  return {
    title: "Scores",
    caption: `The cards on the tableau when the game ended. All ${FULL_SCORE} is a win.`,
    legend: [
      ["won", MAIN],
      ["lost", MUTED],
    ],
    plot: {
      x: { label: "Score", domain: [0, FULL_SCORE + 1], ticks: [0, 10, 20, 30, 40, FULL_SCORE], labelArrow: "none" },
      y: shareAxis("Share of games"),
      color: { type: "identity" },
      marks: [
        Plot.rectY(bars, { x1: "left", x2: "right", y: "share", fill: "colour", title: "title" }),
        Plot.ruleY([0]),
      ],
    },
  };
}

export function effortChart({ details, deals }: SimulationResult): Figure | string {
  const unsearched = details.effort.find(({ most }) => most === 0)?.deals ?? 0;
  const bars = details.effort
    .filter(({ most }) => most > 0)
    .map((bar) => ({
      ...bar,
      end: bar.most + 1,
      title: `${count(bar.least)} to ${count(bar.most)} states: ${plural(bar.deals, "deal")}`,
    }));
  if (bars.length === 0) return "The solver searched no state for any of these deals.";
  const tallest = Math.max(10, ...bars.map((bar) => bar.deals));
  // A bar for a single deal needs some height on a logarithmic axis.
  const floor = 0.5;
  const noSearch =
    unsearched > 0
      ? ` Not shown: ${plural(unsearched, "deal")} (${roughPercent(unsearched / deals)}) with no search.`
      : "";
  return {
    title: "Solver effort",
    caption: `Deals by the states that were searched, on logarithmic axes.${noSearch}`,
    plot: {
      x: {
        type: "log",
        label: "States",
        ticks: powersOfTen(bars[0].least, bars[bars.length - 1].end),
        tickFormat: compact,
        labelArrow: "none",
      },
      y: {
        type: "log",
        label: "Deals",
        domain: [floor, tallest],
        grid: true,
        ticks: powersOfTen(1, tallest),
        tickFormat: compact,
        labelArrow: "none",
      },
      marks: [
        Plot.rect(bars, {
          x1: "least",
          x2: "end",
          y1: floor,
          y2: "deals",
          fill: colourOf(1),
          insetLeft: 1,
          insetRight: 1,
          title: "title",
        }),
        Plot.ruleY([floor]),
      ],
    },
  };
}

export function pilesChart({ details, deals, piles, rules }: SimulationResult): Figure {
  const bars = details.pilesNeeded.flatMap(({ piles: needed, deals: all, won }) => {
    const place = { left: needed - 0.42, right: needed + 0.42 };
    const title = `${plural(needed, "pile")}: ${plural(all, "deal")}, ${count(won)} won`;
    return [
      { ...place, title, low: 0, high: won / deals, colour: MAIN },
      { ...place, title, low: won / deals, high: all / deals, colour: MUTED },
    ];
  });
  const needs = [piles, ...details.pilesNeeded.map((bar) => bar.piles)];
  const [least, most] = [Math.min(...needs), Math.max(...needs)];
  const beyond = details.pilesNeeded.reduce((sum, bar) => sum + (bar.piles > piles ? bar.deals : 0), 0);
  const meaning = /waste|hand/.test(rules) ? "but a held card needs no pile" : "and are lost however they are played";
  return {
    title: "Piles that the deals need",
    caption: `Deals by the fewest piles that hold their tightest draw. ${count(beyond)} of them need more than ${piles}, ${meaning}.`,
    legend: [
      ["won", MAIN],
      ["not won", MUTED],
    ],
    plot: {
      x: {
        label: "Piles needed",
        domain: [least - 0.6, most + 0.9],
        ticks: wholeTicks(least, most),
        tickFormat: "d",
        labelArrow: "none",
      },
      y: shareAxis("Share of deals"),
      color: { type: "identity" },
      marks: [
        Plot.rect(bars, { x1: "left", x2: "right", y1: "low", y2: "high", fill: "colour", title: "title" }),
        Plot.ruleX([piles + 0.5], { strokeDasharray: "4 4" }),
        Plot.ruleY([0]),
      ],
    },
  };
}

export function shareAxis(label: string): Plot.ScaleOptions {
  return { label, grid: true, nice: true, ticks: 5, tickFormat: percentTick, labelArrow: "none" };
}

function wholeTicks(least: number, most: number): number[] {
  const all = Array.from({ length: most - least + 1 }, (_, step) => least + step);
  return all.length > MOST_TICKS ? all.filter((tick) => tick % 2 === 0) : all;
}
