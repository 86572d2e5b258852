import "./bench-chart.ts";
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { OFFERED, OFFERS } from "../fields.ts";
import type { Runner } from "../runner.ts";
import { type Figure, oddsFigure, scalingFigure, speedFigure, spreadFigure } from "./figures.ts";

interface Card<Data> {
  readonly title: string;
  /** What the card will show. */
  readonly promise: string;
  figureOf(data: Data): Figure;
}

const SPEED = { title: "Deals a second", promise: "Each engine's speed on the same deals.", figureOf: speedFigure };
const SCALING = { title: "More workers", promise: "What each further core adds.", figureOf: scalingFigure };
const SPREAD = { title: "Solve times", promise: "From the easy deals to the slowest.", figureOf: spreadFigure };
const ODDS = { title: "Win rate", promise: "The odds, settling as deals are added.", figureOf: oddsFigure };

/** The cards that a workload fills. A disagreement leaves none. */
export function cardsView({ report, status }: Runner, workloadName: string): TemplateResult | typeof nothing {
  if (report?.disagreement) return nothing;
  const workload = OFFERED.find((name) => name === workloadName) ?? "solve";
  const isScaled = OFFERS[workload].extras.includes("scaling");
  const isSolved = workload === "solve" || workload === "hard";
  const scaling = report?.scalings[0];
  const waiting = { idle: "Press Run", running: "Measuring…" }[status as string] ?? "Not measured";
  return html`
    <div class="cards">
      ${cardView(SPEED, report?.comparisons[0], waiting)}
      ${isScaled ? cardView(SCALING, scaling?.speeds.length ? scaling : undefined, waiting) : nothing}
      ${isSolved ? cardView(SPREAD, report?.tails[0], waiting) : nothing}
      ${isScaled ? cardView(ODDS, scaling, waiting) : nothing}
    </div>
  `;
}

function cardView<Data>(card: Card<Data>, data: Data | undefined, waiting: string): TemplateResult {
  // Each report is a new copy. Drawing an unchanged chart again would take time from the workers on the clock.
  const body = data
    ? guard([JSON.stringify(data)], () => figureView(card.title, card.figureOf(data)))
    : html`<p>${card.promise}</p><div class="blank">${waiting}</div>`;
  return html`<section class="card" aria-label=${card.title}><h2>${card.title}</h2>${body}</section>`;
}

function figureView(title: string, { summary, chart, columns, rows, more }: Figure): TemplateResult {
  const rowView = ([first, ...rest]: readonly string[]): TemplateResult =>
    html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  return html`
    <p>${summary}</p>
    <bench-chart role="img" aria-label="Chart: ${title}. Its figures are in the table below." .options=${chart}></bench-chart>
    ${more}
    <details>
      <summary>Show as a table</summary>
      <table aria-label=${title}>
        <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
        <tbody>${rows.map(rowView)}</tbody>
      </table>
    </details>
  `;
}
