import type { App } from "../app.ts";
import { type ControlName, press } from "./controls.ts";
import { type Spot, spotOf, takeOver } from "./spots.ts";

const CONTROL_KEYS: Readonly<Record<string, ControlName>> = { u: "undo", r: "redo", h: "hint", n: "new" };

/** Keys work while the focus is in the element, and leave the page's own shortcuts alone. */
export function handleKey(app: App, event: KeyboardEvent): void {
  const origin = event.composedPath()[0] as Element;
  // A slotted control that is no button keeps its keys: it may be a text field.
  if (event.altKey || (origin.getRootNode() !== app.host.renderRoot && !origin.matches("button"))) return;
  // From Greek on, alphabets have none of the letters, so the key's place on the keyboard counts.
  const key = event.key >= "\u0370" ? event.code.replace("Key", "") : event.key;
  const action = actionOf(app, key.toLowerCase(), event);
  if (!action) return;
  event.preventDefault();
  action();
}

function actionOf(app: App, key: string, event: KeyboardEvent): (() => void) | undefined {
  const isCommand = event.ctrlKey || event.metaKey;
  const control = isCommand ? commandOf(key, event.shiftKey) : CONTROL_KEYS[key];
  if (control) return app.offers(control) ? () => press(app, control) : undefined;
  if (isCommand) return undefined;
  if (key === "?") return () => app.panels.open("rules");
  if (key === "escape") return escapeAction(app);
  const spot = spotOf(event.target);
  if (spot && /^(arrow|home$|end$)/.test(key)) return () => navigate(app, spot, key);
  const play = playOf(app, key, spot);
  // A key that is held down would draw, or place, card after card.
  return play && (() => !event.repeat && takeOver(app) && play());
}

function commandOf(key: string, isShifted: boolean): ControlName | undefined {
  if (key === "z") return isShifted ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

function escapeAction(app: App): (() => void) | undefined {
  const { selection, pointer, thinker, guide, position } = app;
  if (pointer.dragged.length > 0) return () => pointer.cancel();
  if (selection.card && !position.drawn) return () => selection.clear();
  if (thinker.job) return () => thinker.cancel();
  return guide.line ? () => takeOver(app) && guide.show(null) : undefined;
}

function playOf(app: App, key: string, spot: Spot | null): (() => void) | undefined {
  const { selection, position } = app;
  const pileIndex = key.length === 1 ? "1234567890".indexOf(key) : -1;
  if (pileIndex >= 0 && pileIndex < position.piles.length) return () => selection.choosePile(pileIndex);
  if (key === "d") return () => selection.draw();
  const card = selection.card ?? spot?.top;
  return key === "a" && card ? () => selection.placeObviously(card) : undefined;
}

function navigate(app: App, spot: Spot, key: string): void {
  const { selection, position } = app;
  const pile = position.piles[spot.pileIndex ?? -1] ?? [];
  const depth = selection.card ? pile.indexOf(selection.card) : -1;
  if (depth >= 0 && app.setting("moveRuns") && /up|down/.test(key)) {
    selection.pick(pile[depth + (key === "arrowup" ? -1 : 1)] ?? pile[depth]);
    return;
  }
  const spots = [...app.host.renderRoot.querySelectorAll<HTMLElement>("[data-spot]")];
  const back = getComputedStyle(spot.element).direction === "rtl" ? /right|up/ : /left|up/;
  const step = back.test(key) ? -1 : 1;
  const index = key === "home" ? 0 : key === "end" ? -1 : (spots.indexOf(spot.element) + step) % spots.length;
  spots.at(index)?.focus();
}
