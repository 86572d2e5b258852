import { html, type TemplateResult } from "lit";
import { type IconName, icon } from "../art/icons.ts";
import { isAvailable, press } from "../state/controls.ts";
import { allowance } from "../state/limits.ts";
import { CONTROL_NAMES, offers } from "../state/offers.ts";
import type { Scene } from "./scene.ts";

/** These come and go, so the second click of two was meant for whatever was here before. */
export function textButton(label: string, action: () => void, isMain = false): TemplateResult {
  const clicked = ({ detail }: MouseEvent): unknown => detail < 2 && action();
  return html`<button part="button" class="button ${isMain ? "main" : ""}" @click=${clicked}>${label}</button>`;
}

export function iconButton(name: IconName, label: string, action: () => void): TemplateResult {
  return html`<button part="button" class="button ${name}" aria-label=${label} title=${label} @click=${action}>${icon(name)}</button>`;
}

/** A control that cannot be used stays focusable, so that the focus is not lost when Undo runs out. */
export function controlsView({ state, words, act }: Scene): TemplateResult {
  const buttons = CONTROL_NAMES.filter((name) => offers(state, name)).map((name) => {
    // The second click of two on Hint would play the hint before it has been read.
    const clicked = ({ detail }: MouseEvent): unknown =>
      (name === "hint" && detail === 2) || act((now) => press(now, name));
    const left = name === "undo" || name === "hint" ? allowance(state, name) : Number.POSITIVE_INFINITY;
    return html`<button part="button ${name}" class="button ${name}" aria-disabled=${!isAvailable(state, name)}
      @click=${clicked}>${icon(name)}<span>${words.text(name)}${Number.isFinite(left) ? html`<span> (${left})</span>` : ""}</span></button>`;
  });
  return html`<div class="controls" part="controls"><slot name="controls">${buttons}</slot></div>`;
}
