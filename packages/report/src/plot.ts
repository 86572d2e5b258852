import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { html, Markup } from "./markup.ts";

const COLOURS = 8;

/** The colour of the series with this index. */
export function colourOf(index: number): string {
  return `var(--c${index % COLOURS})`;
}

export const MUTED = "var(--muted)";

export interface Figure {
  readonly title: string;
  readonly caption: string;
  readonly legend?: readonly (readonly [name: string, colour: string])[];
  readonly plot: Plot.PlotOptions;
}

/** Draws a chart here and now, so that the page needs no script. */
export function figureOf({ title, caption, legend = [], plot }: Figure): Markup {
  const { document } = parseHTML("<!doctype html><html></html>");
  const svg = Plot.plot({
    document,
    // The width of a phone. On a wider page the style sheet makes the text smaller as the chart grows.
    width: 360,
    height: 230,
    marginLeft: 52,
    marginRight: 16,
    marginBottom: 42,
    marginTop: 28,
    ...plot,
  });
  // The chart is one picture to a screen reader. Plot's labels on its groups and its own style sheet have no use here.
  for (const group of svg.querySelectorAll("g[aria-label]")) group.removeAttribute("aria-label");
  svg.querySelector("style")?.remove();
  // The title may hold a player's name, and this DOM does not escape all of an attribute's text.
  const picture = html`<svg role="img" aria-label="${title}"${new Markup(svg.outerHTML.slice("<svg".length))}`;
  const keys = legend.map(([name, colour]) => html`<li><i style="background:${colour}"></i>${name}</li>`);
  return html`<figure><figcaption><b>${title}</b>${caption}</figcaption>${picture}${
    keys.length > 1 && html`<ul class="legend">${keys}</ul>`
  }</figure>`;
}

const compactNumbers = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const percentages = new Intl.NumberFormat("en-US", { style: "percent", maximumSignificantDigits: 6 });
const roughPercentages = new Intl.NumberFormat("en-US", { style: "percent", maximumSignificantDigits: 3 });

/** 10K, 2.5M. */
export function compact(value: number): string {
  return compactNumbers.format(value);
}

export function percentTick(fraction: number): string {
  return percentages.format(fraction);
}

export function roughPercent(fraction: number): string {
  return roughPercentages.format(fraction);
}

/** The powers of ten from `least` to `most`, thinned to fit an axis; or the two ends, if that is fewer than two. */
export function powersOfTen(least: number, most: number): number[] {
  const [first, last] = [Math.ceil(Math.log10(least)), Math.floor(Math.log10(most))];
  if (last - first < 1) return [...new Set([least, most])];
  const powers = Array.from({ length: last - first + 1 }, (_, step) => 10 ** (first + step));
  return powers.length > 6 ? powers.filter((_, index) => index % 2 === 0) : powers;
}
