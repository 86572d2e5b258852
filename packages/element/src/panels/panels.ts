import type { App } from "../app.ts";

export type PanelName = "new" | "menu" | "rules";

/** Which dialog is open. The dialogs themselves load on demand. */
export class Panels {
  name: PanelName | null = null;
  /** What was wrong with the player's input in the open dialog. */
  error = "";
  isEndingClosed = false;
  readonly #app: App;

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
    this.#app.loader.load().then(
      () => {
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
    return this.name && this.#app.loader.loaded?.panelView(this.#app, this.name);
  }

  get #dialog(): HTMLDialogElement | null | undefined {
    return this.#app.host.shadowRoot?.querySelector("dialog");
  }
}
