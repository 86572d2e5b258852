import { parseChoice } from "@corner-suite/engine/checks";

export const CONTROL_NAMES = ["undo", "redo", "hint", "restart", "new", "menu"] as const;
export type ControlName = (typeof CONTROL_NAMES)[number];

function controlsIn(attribute: string): string[] {
  return attribute.match(/[^\s,]+/g) ?? [];
}

export function checkControls(attribute: string): void {
  for (const name of controlsIn(attribute))
    parseChoice(name, ["all", "none", ...CONTROL_NAMES], "bad-controls", "a control");
}

/** Whether the `controls` attribute leaves the player this control, with its key. */
export function offers(
  { attributes }: { readonly attributes: { readonly controls?: string } },
  control: ControlName,
): boolean {
  return controlsIn(attributes.controls || "all").some((name) => name === "all" || name === control);
}
