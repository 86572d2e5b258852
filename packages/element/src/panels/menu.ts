import { html, nothing, type TemplateResult } from "lit";
import { openPanel } from "../state/controls.ts";
import { restart } from "../state/dealing.ts";
import { askSolution } from "../state/help.ts";
import { offers } from "../state/offers.ts";
import { type Change, hasFreeHelp, hasGame } from "../state/state.ts";
import { later } from "../texts/later.ts";
import { textButton } from "../views/buttons.ts";
import type { Scene } from "../views/scene.ts";
import { attempt, errorView } from "./attempt.ts";
import { recentGamesView } from "./recent-games.ts";
import { backupView, fileGamesView, openView, save } from "./saved-files.ts";
import { settingsView } from "./settings.ts";
import { statisticsView } from "./statistics.ts";

export function menuView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const engine = state.engine && later(words, state.engine === "wasm" ? "engineWasm" : "engineReference");
  return html`<div class="actions">${actionsView(scene)}</div>
    ${fileGamesView(scene)}${errorView(scene)}${recentGamesView(scene)}${settingsView(scene)}${statisticsView(scene)}${offers(state, "new") ? backupView(scene) : nothing}${engine ? html`<small>${engine}</small>` : nothing}`;
}

function actionsView(scene: Scene): unknown[] {
  const { state, words, act } = scene;
  const button = (label: string, change: Change): TemplateResult => textButton(label, () => attempt(scene, change));
  return [
    textButton(later(words, "howToPlay"), () => act((now) => openPanel(now, "rules"))),
    textButton(words.text("lessons"), () => act((now) => openPanel(now, "lessons"))),
    hasGame(state) && offers(state, "restart") && button(words.text("restart"), restart),
    hasGame(state) && hasFreeHelp(state) && button(later(words, "watch"), askSolution),
    hasGame(state) && textButton(later(words, "save"), () => save(scene)),
    offers(state, "new") && openView(scene),
  ].filter(Boolean);
}
