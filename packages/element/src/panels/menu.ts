import { stringifyRecord } from "@corner-suite/engine/saved-game";
import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { SETTING_NAMES } from "../game/settings.ts";
import { tallyOf } from "../storage/keeper.ts";
import { later } from "../texts/later-texts.ts";
import { textButton } from "../views/buttons.ts";
import { attempt, errorView } from "./attempt.ts";
import { download, readGameFile } from "./files.ts";

export function menuView(app: App): TemplateResult {
  const { words, thinker } = app;
  const engine = thinker.engine && later(words, thinker.engine === "wasm" ? "engineWasm" : "engineReference");
  return html`<div class="actions">${actionsView(app)}</div>
    ${errorView(app)}${settingsView(app)}${statisticsView(app)}${engine ? html`<small>${engine}</small>` : nothing}`;
}

function actionsView(app: App): unknown[] {
  const { words, panels, actions, help } = app;
  const button = (label: string, action: () => void): TemplateResult => textButton(label, () => attempt(app, action));
  return [
    textButton(later(words, "howToPlay"), () => panels.open("rules")),
    app.hasGame && app.offers("restart") && button(words.text("restart"), () => actions.restart()),
    app.hasGame && app.offers("hint") && button(later(words, "watch"), () => help.solution()),
    app.hasGame && button(later(words, "save"), () => save(app)),
    app.offers("new") && openView(app),
  ].filter(Boolean);
}

function save({ session }: App): void {
  const { record } = session.game.play;
  download(`corner-suite-${record.deal ?? "game"}.json`, stringifyRecord(record));
}

function openView(app: App): TemplateResult {
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // The same file may be mended and chosen again.
    input.value = "";
    if (file) void attempt(app, async () => app.actions.load(await readGameFile(file)));
  };
  return html`<label part="button" class="button">${later(app.words, "open")}<input class="spoken" type="file" @change=${chosen}></label>`;
}

function settingsView(app: App): TemplateResult {
  const { words } = app;
  const switches = SETTING_NAMES.filter((name) => name !== "peek" || app.offers("hint")).map((name) => {
    const changed = (event: Event): void => app.changeSetting(name, (event.target as HTMLInputElement).checked);
    return html`<label class="choice"><input type="checkbox" .checked=${app.setting(name)} @change=${changed}>
      <span><b>${later(words, name)}</b> <small>${later(words, `${name}About`)}</small></span></label>`;
  });
  return html`<fieldset><legend>${later(words, "settings")}</legend>${switches}</fieldset>`;
}

function statisticsView({ words, store, position }: App): TemplateResult {
  const { played, won, streak, bestStreak, bestScore } = tallyOf(
    store.state,
    position.rules.name,
    position.rules.piles,
  );
  const figures = { played, wins: won, streak, bestStreak, bestScore };
  const items = (Object.keys(figures) as (keyof typeof figures)[]).map(
    (name) => html`<div><dt>${later(words, name)}</dt><dd>${figures[name]}</dd></div>`,
  );
  return html`<h3>${later(words, "statistics")}</h3><dl class="figures">${items}</dl>`;
}
