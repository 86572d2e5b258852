import type { BenchReport } from "@corner-suite/benchmarks/report";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { readQuery, writeQuery } from "./address.ts";
import { defaultFields, type FieldName, readFields } from "./fields.ts";
import { Runner } from "./runner.ts";
import { cardsView } from "./views/cards.ts";
import { fieldsView } from "./views/fields.ts";
import { headlineView, statusView } from "./views/headline.ts";

@customElement("bench-app")
export class BenchApp extends LitElement {
  private readonly runner = new Runner(this);
  private readonly defaults = defaultFields(navigator.hardwareConcurrency || 1);
  private readonly link = readQuery(location.search, this.defaults);
  @state() private fields = this.link.fields;
  @state() private refusal = this.link.refusal;

  /** The page's style sheet and its ids apply throughout. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    const { runner, fields } = this;
    const { report } = runner;
    const isRunning = runner.status === "running";
    return html`
      <section class="felt" aria-labelledby="headline">
        <div class="story">${headlineView(runner)}</div>
        <form novalidate aria-label="Settings" @submit=${this.run} @input=${this.edit} @change=${this.keep}>
          ${this.refusal ? html`<p class="error" role="alert">${this.refusal}</p>` : nothing}
          ${fieldsView(fields, this.defaults, readFields(fields, this.defaults).errors, isRunning)}
          <button type="submit" class="run" aria-disabled=${isRunning}>Run</button>
          <button type="button" class="stop" aria-disabled=${!isRunning} @click=${() => runner.stop()}>Stop</button>
        </form>
        <div class="status">
          ${statusView(runner)}
          ${report && !isRunning ? html`<button type="button" @click=${() => download(report)}>Download JSON</button>` : nothing}
        </div>
      </section>
      ${cardsView(runner, report?.settings.workloads[0] ?? fields.workload)}
    `;
  }

  private edit({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    this.fields = { ...this.fields, [name as FieldName]: value };
  }

  private keep(): void {
    this.refusal = undefined;
    history.replaceState(history.state, "", writeQuery(this.fields));
  }

  private run(event: Event): void {
    event.preventDefault();
    if (this.runner.status === "running") return;
    this.keep();
    const { request } = readFields(this.fields, this.defaults);
    // A run locks the fields, so the focus must not stay in one.
    this.querySelector<HTMLElement>(request ? '[type="submit"]' : '[aria-invalid="true"]')?.focus();
    if (request) this.runner.start(request);
  }
}

function download(report: BenchReport): void {
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(`${JSON.stringify(report)}\n`)}`;
  link.download = "corner-suite-bench.json";
  link.click();
}
