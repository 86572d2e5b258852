import manifest from "@corner-suite/element/custom-elements.json";
import { copy, find } from "../dom.ts";
import { logEvents } from "./event-log.ts";
import { attributeField, type Declared, propertyField } from "./fields.ts";
import { make } from "./make.ts";
import { PRESETS } from "./presets.ts";
import { attributesOf, type Chosen, snippetOf } from "./snippet.ts";

const LANG: Declared = { name: "lang", default: '"en"', description: "The language, if it is not the page's." };
/** Half a deal's number, or half a position, is not worth dealing. */
const TYPING_PAUSE_MS = 400;

const { attributes, cssProperties, events } = manifest.modules[0].declarations[0];
const form = find<HTMLFormElement>("form");
const snippet = find<HTMLTextAreaElement>("#snippet");
const status = find<HTMLOutputElement>("output");
find("#attributes").append(...[...attributes, LANG].map(attributeField));
find("#properties").append(...cssProperties.map(propertyField));
const controls = [...form.querySelectorAll<HTMLInputElement>("[name]")];
let game: HTMLElement;
let shown: Chosen = {};

/** Only what has changed is set, so that a new colour does not deal again. */
function show(): void {
  const values = controls.map(({ name, type, checked, value }) => [name, type === "checkbox" ? checked : value.trim()]);
  const wanted = attributesOf(Object.fromEntries(values.filter(([, value]) => value)));
  for (const name of Object.keys(shown)) if (!(name in wanted)) game.removeAttribute(name);
  for (const [name, value] of Object.entries(wanted))
    if (value !== shown[name]) game.setAttribute(name, value === true ? "" : value);
  shown = wanted;
  snippet.value = snippetOf(wanted);
  status.value = "";
}

/** With a new element, which remembers no game and no setting, as on a page of its own. */
function startFrom(preset: Chosen): void {
  form.reset();
  for (const control of controls.filter(({ name }) => name in preset)) {
    const value = preset[control.name];
    Object.assign(control, value === true ? { checked: true } : { value });
    control.dispatchEvent(new Event("input"));
  }
  game = document.createElement("corner-suite");
  shown = {};
  show();
  const types = events.map(({ name }) => name);
  logEvents(game, types, find("#events"));
  find("#stage").replaceChildren(game);
}

let typing: ReturnType<typeof setTimeout> | undefined;
form.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(show, (target as HTMLInputElement).type === "text" ? TYPING_PAUSE_MS : 0);
});
form.addEventListener("change", show);
find("#copy").addEventListener("click", async () => {
  status.value = (await copy(snippet)) ? "Copied." : "It is selected for you to copy.";
});
for (const [name, preset] of Object.entries(PRESETS))
  find("#presets").append(make("button", { type: "button", onclick: () => startFrom(preset) }, name));
startFrom(PRESETS.Game);
