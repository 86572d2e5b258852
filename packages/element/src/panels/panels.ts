import type { App } from "../app.ts";
import { loadOnDemand, type OnDemand } from "../load-on-demand.ts";

export type PanelName = "new" | "menu" | "rules";

/** Which dialog is open. The dialogs themselves load on demand. */
export class Panels {
  name: PanelName | null = null;
  /** What was wrong with the player's input in the open dialog. */
  error = "";
  isEndingClosed = false;
  readonly #app: App;
  #onDemand: OnDemand | undefined;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  hostUpdated(): void {
    const dialog = this.#dialog;
    if (dialog?.isConnected && !dialog.open) dialog.showModal();
  }

  hostDisconnected(): void {
    this.close();
  }

  open(name: PanelName): void {
    this.#app.guide.finishRun();
    this.#app.guide.setPlaying(false);
    loadOnDemand().then(
      (onDemand) => {
        const root = this.#app.host.shadowRoot;
        if (!root) return;
        if (!this.#onDemand)
          root.adoptedStyleSheets = [...root.adoptedStyleSheets, onDemand.panelStyles.styleSheet as CSSStyleSheet];
        this.#onDemand = onDemand;
        this.close();
        this.name = name;
      },
      (error) => this.#app.fail(error),
    );
  }

  /** Closing the dialog before it is removed hands the focus back to whatever opened it. */
  close(): void {
    this.#dialog?.close();
    this.name = null;
    this.error = "";
    this.#app.redraw();
  }

  closeEnding(): void {
    this.isEndingClosed = true;
    this.#app.redraw();
  }

  view(): unknown {
    return this.name && this.#onDemand?.panelView(this.#app, this.name);
  }

  get #dialog(): HTMLDialogElement | null | undefined {
    return this.#app.host.shadowRoot?.querySelector("dialog");
  }
}
