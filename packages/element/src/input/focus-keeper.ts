import type { LitElement } from "lit";

/** Keeps every control within reach of Tab, and the focus on something that can be seen, when a redraw removes or covers what had it. */
export class FocusKeeper {
  readonly #host: LitElement;
  #focused: Element | null | undefined;
  #region: Element | null | undefined;
  #ending: HTMLElement | null = null;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
    this.#region = this.#focused?.closest(".note, .ending, .held");
  }

  hostUpdated(): void {
    const root = this.#host.renderRoot as ShadowRoot;
    // Safari's Tab skips buttons, switches and links unless they ask for it.
    for (const control of root.querySelectorAll<HTMLElement>(":is(a, button, input, summary):not([tabindex])"))
      control.tabIndex = 0;
    const ending = root.querySelector<HTMLElement>(".ending");
    // The box and not its button, so that one Enter too many does not deal a new game.
    if (ending && !this.#ending && this.#focused?.closest(".table")) ending.focus();
    this.#ending = ending;
    if (!this.#focused || root.activeElement) return;
    const near = this.#region?.isConnected ? this.#region.querySelector("button") : null;
    (near ?? ending ?? root.querySelector<HTMLElement>(".stock"))?.focus({ preventScroll: true });
  }
}
