import type { Comparison, Disagreement } from "@corner-suite/benchmarks/report";
import {
  disagreementInWords,
  margin,
  rough,
  sampleInWords,
  times,
  undecidedInWords,
  workInWords,
} from "@corner-suite/benchmarks/wording";
import { count, duration, plural } from "@corner-suite/report/wording";
import { html, nothing, type TemplateResult } from "lit";
import { gameAddress } from "../address.ts";
import type { Runner } from "../runner.ts";

const WIDE_MARGIN = 0.3;
const TICK = html`<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="10"/><path d="m7.5 12.5 3 3 6-6.5"/></svg>`;
const WARNING = html`<svg viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="12" r="10"/><path d="M12 7v6m0 4h0"/></svg>`;

/** The question before a run, and its answer as soon as there is one. */
export function headlineView({ report, hasWasm }: Runner): TemplateResult {
  if (report?.disagreement) return disagreementView(report.disagreement);
  const comparison = report?.comparisons[0];
  if (!hasWasm) return referenceAloneView(comparison);
  if (!comparison) return questionView();
  return ratioView(comparison, report.partial && comparison.deals < (report.settings.deals ?? 0));
}

export function statusView({ status, progress, report, error }: Runner): TemplateResult {
  const words = {
    idle: "Ready. With the usual settings a run takes about ten seconds.",
    running: "Running.",
    finished: `Finished in ${duration(report?.seconds ?? 0)}.`,
    stopped: report ? "Stopped. What had been measured is kept." : "Stopped.",
    failed: `The benchmark cannot go on. ${error}`,
  }[status];
  const isRunning = status === "running";
  // The stream of progress stays out of the live region, which would read all of it aloud.
  return html`
    <p><span role="status">${words}</span> <span class="activity">${progress?.words}</span></p>
    ${isRunning ? html`<progress aria-label="Progress" value=${progress?.share ?? 0}></progress>` : nothing}
  `;
}

function questionView(): TemplateResult {
  return html`
    <h2 id="headline">How much faster is WebAssembly on your machine?</h2>
    <p>Corner Suite has two engines: a readable reference in TypeScript, and a fast one in WebAssembly. Both get the
      same deals, and their answers are compared.</p>
  `;
}

function ratioView(comparison: Comparison, isFirstLook: boolean): TemplateResult {
  const [{ ratio, ratioMargin }] = comparison.speeds;
  const undecided = undecidedInWords(comparison);
  if (ratio === null || ratioMargin === null)
    return html`<h2 id="headline">These deals make no fair race</h2><p>${workInWords(comparison)}: ${undecided}</p>`;
  const noise = ratioMargin > WIDE_MARGIN ? ": the machine may be busy with other work" : "";
  const agreed = comparison.deals === 1 ? "the one deal" : `all ${count(comparison.deals)} deals`;
  return html`
    <h2 id="headline">WebAssembly is <strong>${times(ratio)}</strong> as fast as the reference</h2>
    <p>${workInWords(comparison)}, ${sampleInWords(comparison)}${isFirstLook ? ", as a first look" : ""}. Margin ${margin(ratioMargin)}${noise}.</p>
    <p class="verdict">${TICK}<span>The engines agree on ${undecided ? "every deal that both decided" : agreed}.</span></p>
    ${undecided ? html`<p>But ${undecided}</p>` : nothing}
  `;
}

function referenceAloneView(comparison: Comparison | undefined): TemplateResult {
  const heading = comparison
    ? html`The reference engine plays <strong>${rough(comparison.speeds[0].dealsPerSecond)}</strong> deals a second`
    : "How fast is the reference engine on your machine?";
  const unknown = comparison?.speeds[0].unknown
    ? ` It gave up on ${plural(comparison.speeds[0].unknown, "deal")}.`
    : "";
  return html`
    <h2 id="headline">${heading}</h2>
    ${comparison ? html`<p>${workInWords(comparison)}, ${sampleInWords(comparison)}.${unknown}</p>` : nothing}
    <p class="verdict">${WARNING}<span>WebAssembly with SIMD is missing or forbidden here, so the reference engine runs
      alone.</span></p>
  `;
}

function disagreementView(disagreement: Disagreement): TemplateResult {
  const { deal } = disagreement;
  return html`
    <h2 id="headline">The engines disagree</h2>
    <p class="verdict" role="alert">${WARNING}<span>${disagreementInWords(disagreement)}</span></p>
    <p><a href=${gameAddress(deal, disagreement)}>Open deal ${deal} in the game</a></p>
  `;
}
