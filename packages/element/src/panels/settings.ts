import { html, type TemplateResult } from "lit";
import { changeSetting } from "../state/actions.ts";
import { offers } from "../state/controls.ts";
import { SETTING_NAMES } from "../state/settings.ts";
import { setting } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";

export function settingsView({ state, words, act }: Scene): TemplateResult {
  const switches = SETTING_NAMES.filter((name) => name !== "peek" || offers(state, "hint")).map((name) => {
    const changed = ({ target }: Event): void =>
      act((now) => changeSetting(now, name, (target as HTMLInputElement).checked));
    return html`<label class="choice"><input type="checkbox" .checked=${setting(state, name)} @change=${changed}>
      <span><b>${later(words, name)}</b> <small>${later(words, `${name}About`)}</small></span></label>`;
  });
  return html`<fieldset><legend>${later(words, "settings")}</legend>${switches}</fieldset>`;
}
