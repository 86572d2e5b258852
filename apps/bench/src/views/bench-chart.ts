import { type PlotOptions, plot } from "@observablehq/plot";
import { LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";

const TALLEST = 400;

/** A chart drawn at the size that it is given, so that its text is the same size on any screen. */
@customElement("bench-chart")
export class BenchChart extends LitElement {
  @property({ attribute: false }) options: PlotOptions = {};
  @state() private size = { width: 0, height: 0 };
  private readonly observer = new ResizeObserver(([{ contentRect }]) => {
    this.size = { width: contentRect.width, height: Math.min(contentRect.height, TALLEST) };
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): Element | typeof nothing {
    if (this.size.width === 0) return nothing;
    const frame = { ...this.size, marginTop: 28, marginRight: 16, marginBottom: 42, marginLeft: 48 };
    const svg = plot({ ...frame, ...this.options });
    // The element is one picture to a screen reader, and the page's style sheet does the work of Plot's own.
    svg.setAttribute("aria-hidden", "true");
    svg.querySelector("style")?.remove();
    return svg;
  }
}
