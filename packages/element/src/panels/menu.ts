import { stringifyRecord } from "@corner-suite/engine/saved-game";
import { html, nothing, type TemplateResult } from "lit";
import { closePanel, offers, openPanel } from "../state/controls.ts";
import { load, restart } from "../state/dealing.ts";
import { askSolution } from "../state/help.ts";
import { type Change, gameOf, hasGame } from "../state/state.ts";
import { later } from "../texts/later.ts";
import { textButton } from "../views/buttons.ts";
import type { Scene } from "../views/scene.ts";
import { attempt, errorView, showError } from "./attempt.ts";
import { download, readGameFile } from "./files.ts";
import { settingsView } from "./settings.ts";
import { statisticsView } from "./statistics.ts";

export function menuView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const engine = state.engine && later(words, state.engine === "wasm" ? "engineWasm" : "engineReference");
  return html`<div class="actions">${actionsView(scene)}</div>
    ${errorView(scene)}${settingsView(scene)}${statisticsView(scene)}${engine ? html`<small>${engine}</small>` : nothing}`;
}

function actionsView(scene: Scene): unknown[] {
  const { state, words, act } = scene;
  const button = (label: string, change: Change): TemplateResult => textButton(label, () => attempt(scene, change));
  return [
    textButton(later(words, "howToPlay"), () => act((now) => openPanel(now, "rules"))),
    hasGame(state) && offers(state, "restart") && button(words.text("restart"), restart),
    hasGame(state) && offers(state, "hint") && button(later(words, "watch"), askSolution),
    hasGame(state) && textButton(later(words, "save"), () => save(scene)),
    offers(state, "new") && openView(scene),
  ].filter(Boolean);
}

function save({ state, act }: Scene): void {
  const { record } = gameOf(state).play;
  download(`corner-suite-${record.deal ?? "game"}.json`, stringifyRecord(record));
  act(closePanel);
}

function openView(scene: Scene): TemplateResult {
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // The same file may be mended and chosen again.
    input.value = "";
    if (!file) return;
    readGameFile(file).then(
      (text) => attempt(scene, (now) => load(now, text)),
      (error) => showError(scene, error),
    );
  };
  return html`<label part="button" class="button">${later(scene.words, "open")}<input class="spoken" type="file" @change=${chosen}></label>`;
}
