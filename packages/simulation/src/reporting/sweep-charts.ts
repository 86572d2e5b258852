import { colourOf, type Figure, percentTick } from "@corner-suite/report";
import { type Estimate, gameInWords, winRate } from "@corner-suite/report/wording";
import * as Plot from "@observablehq/plot";
import type { SimulationResult } from "../result.ts";
import { meanScore, stockInWords } from "./wording.ts";

/** What a sweep is charted by. */
interface Measure {
  readonly name: string;
  readonly tickFormat: (value: number) => string;
  /** Null where a result has no such figure. */
  of(result: SimulationResult): { value: number; interval: readonly [number, number]; words: Estimate } | null;
}

const WIN_RATE: Measure = {
  name: "Win rate",
  tickFormat: percentTick,
  of: (result) => ({ value: result.rate, interval: result.interval, words: winRate(result) }),
};

const MEAN_SCORE: Measure = {
  name: "Mean score",
  tickFormat: String,
  of(result) {
    const { meanScore: value, meanScoreInterval: interval } = result;
    const words = meanScore(result);
    return value === null || interval === null || words === null ? null : { value, interval, words };
  },
};

interface Point {
  readonly result: SimulationResult;
  readonly piles: number;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly title: string;
}

const CAPTION = "Whiskers are 95% intervals.";
/** An interval that spans less than this share of the highest value lies behind its dot. */
const DOT_SHARE = 0.05;
const LONGEST_LABEL = 44;
const ROW_HEIGHT = 38;

/** Lines over the number of piles where that varies, and otherwise a bar for each setting. */
export function sweepCharts(results: readonly SimulationResult[]): Figure[] {
  const players = distinct(results.map(playerInWords));
  const hasPiles = distinct(results.map(({ piles }) => piles)).length > 1;
  return [WIN_RATE, MEAN_SCORE].flatMap((measure) => {
    const points = results.flatMap((result) => pointOf(result, measure));
    if (points.length === 0) return [];
    if (!hasPiles) return [barChart(points, measure, players)];
    const ruleSets = distinct(results.map(rulesInWords));
    if (players.length === 1) return [lineChart(points, measure, players[0], ruleSets, rulesInWords)];
    return ruleSets.map((name) => {
      const ofRules = points.filter(({ result }) => rulesInWords(result) === name);
      return lineChart(ofRules, measure, name, players, playerInWords);
    });
  });
}

function lineChart(
  points: readonly Point[],
  measure: Measure,
  subject: string,
  names: readonly string[],
  nameOf: (result: SimulationResult) => string,
): Figure {
  const colour = ({ result }: Point): string => colourOf(names.indexOf(nameOf(result)));
  const legend = legendOf(points, names, nameOf);
  const highest = Math.max(...points.map(({ high }) => high));
  const wide = points.filter(({ low, high }) => high - low > highest * DOT_SHARE);
  return {
    title: `${measure.name} by piles: ${legend.length === 1 ? `${legend[0][0]}, ` : ""}${subject}`,
    caption: whiskersInWords(wide.length, points.length),
    legend,
    plot: {
      x: {
        label: "Piles",
        ticks: distinct(points.map(({ piles }) => piles)),
        tickFormat: "d",
        inset: 14,
        labelArrow: "none",
      },
      y: {
        label: measure.name,
        zero: true,
        nice: true,
        grid: true,
        ticks: 5,
        tickFormat: measure.tickFormat,
        labelArrow: "none",
      },
      color: { type: "identity" },
      marks: [
        Plot.lineY(points, {
          x: "piles",
          y: "value",
          z: ({ result }) => nameOf(result),
          sort: "piles",
          stroke: colour,
          strokeWidth: 2,
        }),
        Plot.ruleX(wide, { x: "piles", y1: "low", y2: "high", stroke: colour, marker: "tick" }),
        Plot.dot(points, { x: "piles", y: "value", fill: colour, r: 2.5, title: "title" }),
      ],
    },
  };
}

function whiskersInWords(shown: number, points: number): string {
  if (shown === 0) return "Every 95% interval is about as small as its dot, or smaller.";
  return shown === points ? CAPTION : `${CAPTION} Where there is none, the interval is about as small as the dot.`;
}

function barChart(points: readonly Point[], measure: Measure, players: readonly string[]): Figure {
  const hasRules = distinct(points.map(({ result }) => result.rules)).length > 1;
  const labels = points.map(({ result }) =>
    shorten([hasRules && result.rules, (!hasRules || players.length > 1) && result.player].filter(Boolean).join(", ")),
  );
  const row = (_: Point, index: number): number => index;
  const colour = ({ result }: Point): string => colourOf(players.indexOf(playerInWords(result)));
  return {
    title: players.length === 1 ? `${measure.name}: ${players[0]}` : measure.name,
    caption: CAPTION,
    legend: legendOf(points, players, playerInWords),
    plot: {
      height: 54 + ROW_HEIGHT * points.length,
      marginLeft: 14,
      marginTop: 12,
      x: {
        label: measure.name,
        zero: true,
        nice: true,
        grid: true,
        ticks: 4,
        tickFormat: measure.tickFormat,
        labelArrow: "none",
      },
      y: { type: "band", axis: null, paddingInner: 0.65, paddingOuter: 0.3, align: 0.7 },
      color: { type: "identity" },
      marks: [
        Plot.barX(points, { y: row, x: "value", fill: colour, title: "title" }),
        Plot.ruleY(points, { y: row, x1: "low", x2: "high", marker: "tick" }),
        Plot.text(labels, {
          y: (_, index) => index,
          x: 0,
          text: (label) => label,
          textAnchor: "start",
          dx: 4,
          dy: -16,
        }),
        Plot.ruleX([0]),
      ],
    },
  };
}

function pointOf(result: SimulationResult, measure: Measure): Point[] {
  const figure = measure.of(result);
  if (figure === null) return [];
  const { value, interval, words } = figure;
  const title = `${playerInWords(result)}, ${gameInWords(result)}: ${words.value} (${words.interval})`;
  return [{ result, piles: result.piles, value, low: interval[0], high: interval[1], title }];
}

function legendOf(
  points: readonly Point[],
  names: readonly string[],
  nameOf: (result: SimulationResult) => string,
): [string, string][] {
  return distinct(points.map(({ result }) => nameOf(result))).map((name) => [name, colourOf(names.indexOf(name))]);
}

function rulesInWords({ rules }: SimulationResult): string {
  return `${rules} rules`;
}

function playerInWords(result: SimulationResult): string {
  return `${result.player} (${stockInWords(result)})`;
}

function shorten(label: string): string {
  return label.length > LONGEST_LABEL ? `…${label.slice(1 - LONGEST_LABEL)}` : label;
}

function distinct<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}
