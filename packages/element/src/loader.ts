import { CornerSuiteError } from "@corner-suite/engine/errors";
import type { App } from "./app.ts";

export type OnDemand = typeof import("./on-demand.ts");

/** Fetches the part of the element that the first move can do without, and gives the element its styles. */
export class Loader {
  loaded: OnDemand | undefined;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  async load(): Promise<OnDemand> {
    const onDemand = await import("./on-demand.ts").catch((cause: unknown) => {
      throw new CornerSuiteError("not-loaded", "The solver and the menus could not be loaded. Reload the page.", {
        cause,
      });
    });
    const root = this.#app.host.shadowRoot;
    if (root && !this.loaded) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...onDemand.styleSheets];
      this.loaded = onDemand;
      this.#app.notices.mended("not-loaded");
      this.#app.redraw();
    }
    return onDemand;
  }
}
