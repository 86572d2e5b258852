import { html, type TemplateResult } from "lit";
import { changeSetting } from "../state/actions.ts";
import { type Settings, SPEEDS, SWITCH_NAMES, type SwitchName } from "../state/settings.ts";
import { isOffered, setting, speedOf } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";

/** These need no explaining, so they share one row. */
const PLAIN_SWITCHES = ["timer", "leftHanded", "sounds"] as const;

type ExplainedSwitch = Exclude<SwitchName, (typeof PLAIN_SWITCHES)[number]>;

function isExplained(name: SwitchName): name is ExplainedSwitch {
  return !PLAIN_SWITCHES.some((plain) => plain === name);
}

export function settingsView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const explained = SWITCH_NAMES.filter(isExplained)
    .filter((name) => isOffered(state, name))
    .map(
      (name) => html`<label class="choice">${checkbox(scene, name)}
        <span><b>${later(words, name)}</b> <small>${later(words, `${name}About`)}</small></span></label>`,
    );
  const plain = PLAIN_SWITCHES.map((name) => html`<label>${checkbox(scene, name)}${later(words, name)}</label>`);
  return html`<fieldset><legend>${later(words, "settings")}</legend>${explained}
    <div class="segments">${plain}</div>${speedView(scene)}</fieldset>`;
}

function checkbox({ state, act }: Scene, name: SwitchName): TemplateResult {
  const changed = ({ target }: Event): void =>
    act((now) => changeSetting(now, name, (target as HTMLInputElement).checked));
  return html`<input type="checkbox" .checked=${setting(state, name)} @change=${changed}>`;
}

function speedView({ state, words, act }: Scene): TemplateResult {
  const changed = ({ target }: Event): void =>
    act((now) => changeSetting(now, "speed", (target as HTMLSelectElement).value as Settings["speed"]));
  const options = SPEEDS.map(
    (speed) =>
      html`<option value=${speed} .selected=${speed === speedOf(state)}>${later(words, `speed-${speed}`)}</option>`,
  );
  return html`<label class="field">${later(words, "speed")}<select @change=${changed}>${options}</select></label>`;
}
