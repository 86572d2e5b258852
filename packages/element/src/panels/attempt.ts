import { html, nothing, type TemplateResult } from "lit";
import { closePanel } from "../state/controls.ts";
import type { Change } from "../state/state.ts";
import type { Scene } from "../views/scene.ts";

/** Closes the dialog if the change succeeds, and otherwise keeps it open with the reason. */
export function attempt(scene: Scene, change: Change): void {
  try {
    scene.act((state) => closePanel(change(state)));
  } catch (error) {
    showError(scene, error);
  }
}

export function showError({ act }: Scene, error: unknown): void {
  // Not `instanceof`: the two files of the standalone build each have their own error classes.
  const { code = "failed", message } = error as { code?: string; message: string };
  act((state) => ({ ...state, panel: state.panel && { ...state.panel, error: { code, message } } }));
}

export function errorView({ state: { panel }, words }: Scene): TemplateResult | typeof nothing {
  return panel?.error ? html`<p class="problem" role="alert">${words.error(panel.error)}</p>` : nothing;
}
