import { openPanel, press } from "../state/controls.ts";
import { giveUp } from "../state/help.ts";
import { harmless } from "../state/input.ts";
import { choosePile, draw, letGo, pick, pickedCard, placeObviously } from "../state/interaction.ts";
import { closeLine } from "../state/line.ts";
import { type ControlName, offers } from "../state/offers.ts";
import { type Change, isWatched, type State, setting, tableOf } from "../state/state.ts";
import type { Scene } from "../views/scene.ts";
import { type Spot, spotOf } from "./spots.ts";

const CONTROL_KEYS: Readonly<Record<string, ControlName>> = { u: "undo", r: "redo", h: "hint", n: "new" };

/** Keys work while the focus is in the element, and leave the page's own shortcuts alone. */
export function handleKey({ state, act }: Pick<Scene, "state" | "act">, event: KeyboardEvent): void {
  const origin = event.composedPath()[0] as Element;
  const table = event.currentTarget as HTMLElement;
  // A slotted control that is no button keeps its keys: it may be a text field.
  if (event.altKey || (!table.contains(origin) && !origin.matches("button"))) return;
  const key = keyOf(event);
  const spot = spotOf(event);
  const isCommand = event.ctrlKey || event.metaKey;
  const control = isCommand ? commandOf(key, event.shiftKey) : CONTROL_KEYS[key];
  const isStep = control === "undo" || control === "redo";
  const play: Change | false | undefined =
    control && offers(state, control) ? (now) => press(now, control) : !isCommand && playOf(state, key, spot);
  if (isWatched(state)) {
    // A replay takes the keys that step, and leaves the others to its slider and to the page.
    if (state.attributes.mode !== "replay" || !isStep || !play) return;
    act(harmless(play));
  } else if (!isCommand && /^(arrow|home$|end$)/.test(key)) navigate({ state, act }, table, spot, key);
  else if (!play) return;
  // A key that is held down would draw, place or hint card after card.
  else if (!event.repeat || isStep) act(play);
  event.preventDefault();
  // A page may pass on keys that were pressed elsewhere. Tab goes on from the table then, and the ending gets the focus.
  if (!table.matches(":focus-within")) table.focus({ preventScroll: true });
}

/** Where a layout lacks the digits or the letters, the key's place on the keyboard counts. */
function keyOf({ key = "", code, shiftKey }: KeyboardEvent): string {
  const digit = shiftKey || key === "?" ? undefined : /^Digit(\d)/.exec(code)?.[1];
  // From Greek on, alphabets have none of the letters.
  return digit ?? (key >= "\u0370" ? code.replace("Key", "") : key).toLowerCase();
}

function commandOf(key: string, isShifted: boolean): ControlName | undefined {
  if (key === "z") return isShifted ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

function playOf(state: State, key: string, spot: Spot | null): Change | undefined {
  if (key === "?") return (now) => openPanel(now, "rules");
  if (key === "escape") return escapeOf(state);
  if (key === "d") return draw;
  const pileIndex = key.length === 1 ? "1234567890".indexOf(key) : -1;
  if (tableOf(state).piles[pileIndex]) return (now) => choosePile(now, pileIndex);
  const card = pickedCard(state) ?? spot?.top;
  return key === "a" && card ? (now) => placeObviously(now, card) : undefined;
}

function escapeOf(state: State): Change | undefined {
  const { interaction, question, line } = state;
  if (interaction.kind === "dragging" || (interaction.card && !tableOf(state).drawn)) return letGo;
  if (question) return giveUp;
  return line ? closeLine : undefined;
}

function navigate({ state, act }: Pick<Scene, "state" | "act">, table: Element, spot: Spot | null, key: string): void {
  const pile = tableOf(state).piles[spot?.pileIndex ?? -1] ?? [];
  const card = pickedCard(state);
  const depth = card ? pile.indexOf(card) : -1;
  if (depth >= 0 && setting(state, "moveRuns") && /up|down/.test(key)) {
    act((now) => pick(now, pile[depth + (key === "arrowup" ? -1 : 1)] ?? pile[depth]));
    return;
  }
  const spots = [...table.querySelectorAll<HTMLElement>("[data-spot]")];
  // The piles say which way is forward: for the left hand, the stock is laid out the other way.
  const back = getComputedStyle(spots[spots.length - 1]).direction === "rtl" ? /right|up/ : /left|up/;
  // From the felt or a button, an arrow goes to the first pile.
  const next = spot ? spots.indexOf(spot.element) + (back.test(key) ? -1 : 1) : -tableOf(state).piles.length;
  spots.at(key === "home" ? 0 : key === "end" ? -1 : next % spots.length)?.focus();
}
