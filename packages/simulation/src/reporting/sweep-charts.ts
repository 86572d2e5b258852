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
const LONGEST_LABEL = 24;

/** Lines over the number of piles where that varies, and otherwise a bar for each setting. */
export function sweepCharts(results: readonly SimulationResult[]): Figure[] {
  const players = distinct(results.map(playerInWords));
  const hasPiles = distinct(results.map(({ piles }) => piles)).length > 1;
  return [WIN_RATE, MEAN_SCORE].flatMap((measure) => {
    const points = results.flatMap((result) => pointOf(result, measure));
    if (points.length === 0) return [];
    if (!hasPiles) return [barChart(points, measure, players)];
    const ruleSets = distinct(results.map(({ rules }) => rules));
    if (players.length === 1) return [lineChart(points, measure, players[0], ruleSets, ({ rules }) => rules)];
    return ruleSets.map((name) => {
      const ofRules = points.filter(({ result }) => result.rules === name);
      return lineChart(ofRules, measure, `${name} rules`, players, playerInWords);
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
  return {
    title: `${measure.name} by piles: ${subject}`,
    caption: CAPTION,
    legend: legendOf(points, names, nameOf),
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
        Plot.ruleX(points, { x: "piles", y1: "low", y2: "high", stroke: colour, marker: "tick" }),
        Plot.dot(points, { x: "piles", y: "value", fill: colour, r: 3.5, title: "title" }),
      ],
    },
  };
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
      height: 72 + 26 * points.length,
      marginLeft: 20 + 7.5 * Math.max(...labels.map((label) => label.length)),
      x: {
        label: measure.name,
        zero: true,
        nice: true,
        grid: true,
        ticks: 4,
        tickFormat: measure.tickFormat,
        labelArrow: "none",
      },
      y: { type: "band", label: null, tickSize: 0, padding: 0.25, tickFormat: (index: number) => labels[index] },
      color: { type: "identity" },
      marks: [
        Plot.barX(points, { y: row, x: "value", fill: colour, title: "title" }),
        Plot.ruleY(points, { y: row, x1: "low", x2: "high", marker: "tick" }),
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

function playerInWords(result: SimulationResult): string {
  return `${result.player} (${stockInWords(result)})`;
}

function shorten(label: string): string {
  return label.length > LONGEST_LABEL ? `…${label.slice(1 - LONGEST_LABEL)}` : label;
}

function distinct<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}
