import { parseChoice } from "@corner-suite/engine/checks";
import type { App } from "../app.ts";

export const CONTROL_NAMES = ["undo", "redo", "hint", "restart", "new", "menu"] as const;
export type ControlName = (typeof CONTROL_NAMES)[number];

/** The names in a `controls` attribute. */
export function controlsIn(attribute: string): string[] {
  return attribute.match(/[^\s,]+/g) ?? [];
}

export function checkControls(attribute: string): void {
  for (const name of controlsIn(attribute))
    parseChoice(name, ["all", "none", ...CONTROL_NAMES], "bad-controls", "a control");
}

export function isAvailable(app: App, control: ControlName): boolean {
  if (control === "new" || control === "menu") return true;
  if (!app.hasGame) return false;
  const { moves, undone } = app.session.game.play.record;
  if (control === "hint") return app.isPlaying;
  return (control === "redo" ? undone : moves).length > 0;
}

/** What a control does, whether by its button or by its key. */
export function press(app: App, control: ControlName): void {
  const { session, guide, help, actions, panels } = app;
  if (!isAvailable(app, control)) return;
  if (control === "undo") session.undo("user");
  else if (control === "redo") session.redo("user");
  else if (control === "restart") actions.restart();
  else if (control !== "hint") panels.open(control);
  // Asking again takes the hint's next step.
  else if (guide.line?.kind === "hint") guide.step();
  else help.hint();
}
