import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";

/** Closes the dialog if the action succeeds, and otherwise keeps it open with the reason. */
export async function attempt(app: App, action: () => void | Promise<void>): Promise<void> {
  try {
    await action();
    app.panels.close();
  } catch (error) {
    // Not `instanceof`: the two files of the standalone build each have their own error classes.
    const { code, message } = error as { code?: string; message: string };
    app.panels.error = app.words.text("error", { code: code ?? "failed", message });
    app.redraw();
  }
}

export function errorView({ panels }: App): TemplateResult | typeof nothing {
  return panels.error ? html`<p class="problem" role="alert">${panels.error}</p>` : nothing;
}
