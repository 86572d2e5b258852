import type { LitElement } from "lit";
import { arrangePiles, isSideways, type Layout, type Size } from "./layout.ts";

type Host = LitElement & { readonly fit: boolean };

/** In their order in the table: itself, a gauge as wide as a card may get, and what its styles leave for the piles. */
const MEASURED = ".table, .gauge, .piles";

/** Measures a table that has `fit`, and has it redrawn when its box changes. */
export class Fitter {
  readonly #host: Host;
  #observer: ResizeObserver | undefined;
  #sizes: Size[] = Array(3).fill({ width: 0, height: 0 });

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  layoutOf(piles: number): Layout | undefined {
    const [table, gauge, area] = this.#sizes;
    return this.#host.fit ? { ...arrangePiles(area, piles, gauge.width), isSideways: isSideways(table) } : undefined;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const { fit, isConnected, ownerDocument, renderRoot } = this.#host;
    // The element may have been moved to another window.
    const Observer = ownerDocument.defaultView?.ResizeObserver;
    if (!fit || !isConnected || !Observer) this.hostDisconnected();
    else if (!this.#observer) {
      const elements = [...renderRoot.querySelectorAll<HTMLElement>(MEASURED)];
      const measure = (): void => {
        this.#sizes = elements.map((element) => ({ width: element.offsetWidth, height: element.offsetHeight }));
        this.#host.requestUpdate();
      };
      this.#observer = new Observer(measure);
      for (const element of elements) this.#observer.observe(element, { box: "border-box" });
      measure();
    }
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }
}
