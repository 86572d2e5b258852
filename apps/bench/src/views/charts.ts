import type { Comparison, Scaling, Speed, Tail } from "@corner-suite/benchmarks/report";
import { margin, rough, time, times } from "@corner-suite/benchmarks/wording";
import * as Plot from "@observablehq/plot";
import { engineColour, engineTitle } from "./engine-names.ts";

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 }).format;
const percent = new Intl.NumberFormat("en-US", { style: "percent", maximumSignificantDigits: 4 }).format;
const AXIS = { labelArrow: "none", tickSize: 0, tickPadding: 8 } as const;
const RATE_AXIS = { ...AXIS, label: "Deals a second", grid: true, nice: true, ticks: 4, tickFormat: compact };
/** A bar this much shorter than the longest would vanish under its whisker. */
const SLIVER = 0.02;
/** A bar for a single deal needs some height on a logarithmic axis. */
const BAR_FLOOR = 0.5;
/** The first few deals swing so widely that they would flatten the rest. */
const DECADES_SHOWN = 3;

const low = (speed: Speed): number => Math.max(0, speed.dealsPerSecond * (1 - speed.margin));
const high = (speed: Speed): number => speed.dealsPerSecond * (1 + speed.margin);

export function speedChart({ speeds }: Comparison): Plot.PlotOptions {
  const label = (speed: (typeof speeds)[number]): string =>
    `${engineTitle(speed.name)}  ${rough(speed.dealsPerSecond)} ${margin(speed.margin)}`;
  // Each engine has a row one unit high, with its label in the upper part.
  const row = (offset: number) => (_: unknown, index: number) => index + offset;
  const fill = ({ name }: { name: string }): string => engineColour(name);
  const whisker = { x1: low, x2: high, y: row(0.62), strokeWidth: 1.5, marker: "tick" } as const;
  return {
    marginLeft: 6,
    marginTop: 4,
    x: { ...RATE_AXIS, labelAnchor: "right" },
    y: { axis: null, domain: [2, 0] },
    marks: [
      // The slower engine's bar may be under a pixel long, so its stroke keeps it in view.
      Plot.rect(speeds, { x1: 0, x2: "dealsPerSecond", y1: row(0.4), y2: row(0.84), fill, stroke: fill, r: 2 }),
      Plot.ruleY(
        speeds.filter((speed) => high(speed) > high(speeds[0]) * SLIVER),
        whisker,
      ),
      Plot.text(speeds, { x: 0, y: row(0.24), text: label, textAnchor: "start", fontSize: 15, fontWeight: 600 }),
    ],
  };
}

export function scalingChart({ speeds, engine }: Scaling): Plot.PlotOptions {
  const ideal = ({ workers }: { workers: number }): number => workers * speeds[0].dealsPerSecond;
  const top = (speed: Scaling["speeds"][number]): number => Math.max(high(speed), ideal(speed));
  return {
    x: { ...AXIS, label: "Workers", type: "band", padding: speeds.length < 3 ? 0.45 : 0.3 },
    y: RATE_AXIS,
    marks: [
      Plot.barY(speeds, { x: "workers", y: "dealsPerSecond", fill: engineColour(engine), ry2: 3 }),
      Plot.barY(speeds.slice(1), { x: "workers", y: ideal, stroke: "var(--muted)", strokeDasharray: "4 4", ry2: 3 }),
      Plot.ruleX(speeds, { x: "workers", y1: low, y2: high, strokeWidth: 1.5, marker: "tick" }),
      Plot.text(speeds, { x: "workers", y: top, text: ({ ratio }) => times(ratio), dy: -11, fontWeight: 600 }),
    ],
  };
}

export function spreadChart({ histogram, median, p99, engine }: Tail): Plot.PlotOptions {
  const tallest = Math.max(10, ...histogram.map(({ deals }) => deals));
  // Each end has room for a label.
  const domain = [histogram[0].least / 3, histogram[histogram.length - 1].most * 1.5];
  const mark = (x: number, text: string, textAnchor: "start" | "end"): Plot.Markish => [
    Plot.ruleX([x], { strokeDasharray: "4 4" }),
    Plot.text([text], { x, frameAnchor: "top", textAnchor, dx: textAnchor === "end" ? -5 : 5, fontWeight: 600 }),
  ];
  return {
    x: {
      ...AXIS,
      type: "log",
      label: "Time to solve",
      domain,
      ticks: logTicks(domain[0], domain[1]),
      tickFormat: time,
    },
    y: {
      ...AXIS,
      type: "log",
      label: "Deals",
      domain: [BAR_FLOOR, tallest * 3],
      grid: true,
      ticks: logTicks(1, tallest),
      tickFormat: compact,
    },
    marks: [
      Plot.rect(histogram, {
        x1: "least",
        x2: "most",
        y1: BAR_FLOOR,
        y2: "deals",
        fill: engineColour(engine),
        insetLeft: 1,
        insetRight: 1,
        ry2: 2,
      }),
      mark(median, "median", "end"),
      mark(p99, "99%", "start"),
    ],
  };
}

export function convergenceChart({ convergence, deals, engine }: Scaling): Plot.PlotOptions {
  const points = convergence
    .filter((point) => point.deals >= deals / 10 ** DECADES_SHOWN)
    .map((point) => ({ ...point, low: point.interval[0], high: point.interval[1] }));
  const last = points.slice(-1);
  const colour = engineColour(engine);
  return {
    x: { ...AXIS, type: "log", label: "Deals played", ticks: logTicks(points[0].deals, deals), tickFormat: compact },
    y: { ...AXIS, label: "Win rate", grid: true, nice: true, ticks: 4, tickFormat: percent },
    marks: [
      Plot.areaY(points, { x: "deals", y1: "low", y2: "high", fill: colour, fillOpacity: 0.2 }),
      Plot.ruleY(last, { y: "rate", stroke: "var(--muted)", strokeDasharray: "4 4" }),
      Plot.ruleX(last, { x: "deals", y1: "low", y2: "high", stroke: colour }),
      Plot.lineY(points, { x: "deals", y: "rate", stroke: colour, strokeWidth: 2.5 }),
      Plot.dot(last, { x: "deals", y: "rate", fill: colour, r: 4 }),
    ],
  };
}

/** The powers of ten within a range, and on a short one their triples too. */
function logTicks(least: number, most: number): number[] {
  const [first, last] = [Math.floor(Math.log10(least)), Math.floor(Math.log10(most))];
  const digits = most / least < 300 ? [1, 3] : [1];
  return Array.from({ length: last - first + 1 }, (_, step) => digits.map((digit) => digit * 10 ** (first + step)))
    .flat()
    .filter((tick) => tick >= least && tick <= most);
}
