import { stringifyRecord } from "@corner-suite/engine/saved-game";
import { html, nothing, type TemplateResult } from "lit";
import { fieldsOf, jsonOrNull } from "../json.ts";
import { closePanel } from "../state/controls.ts";
import { load } from "../state/dealing.ts";
import { jsonLines } from "../state/imported-game.ts";
import { gameOf } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Words } from "../texts/words.ts";
import type { Scene } from "../views/scene.ts";
import { attempt, showError } from "./attempt.ts";
import { download, readGameFile } from "./files.ts";

/** The file is a saved game like any other, with a few more fields that only the element reads. */
export function save({ state, act }: Scene): void {
  const { record, grade, date, joined, isSolution } = gameOf(state).play;
  const saved = { ...record, grade, date, joined, isSolution };
  download(`corner-suite-${record.deal ?? "game"}.json`, stringifyRecord(saved));
  act(closePanel);
}

export function openView(scene: Scene): TemplateResult {
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // The same file may be mended and chosen again.
    input.value = "";
    if (!file) return;
    readGameFile(file).then(
      (text) => open(scene, text),
      (error) => showError(scene, error),
    );
  };
  return html`<label part="button" class="button">${later(scene.words, "open")}<input class="spoken" type="file" @change=${chosen}></label>`;
}

function open(scene: Scene, text: string): void {
  const games = jsonLines(text);
  if (games.length > 1) scene.act((now) => ({ ...now, panel: now.panel && { name: now.panel.name, games } }));
  else attempt(scene, (now) => load(now, text));
}

/** The choice among the games of a file that holds several. */
export function fileGamesView(scene: Scene): TemplateResult | typeof nothing {
  const { state, words } = scene;
  const games = state.panel?.games;
  if (!games) return nothing;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const index = Number(new FormData(event.target as HTMLFormElement).get("line"));
    attempt(scene, (now) => load(now, games[index]));
  };
  const options = games.map((line, index) => html`<option value=${index}>${nameOf(words, line, index)}</option>`);
  return html`<form class="file-games" @submit=${submit}>
    <label for="line" aria-live="polite">${later(words, "chooseLine", { count: games.length })}</label>
    <div class="field"><select id="line" name="line">${options}</select>
      <button part="button" class="button">${later(words, "showGame")}</button></div></form>`;
}

function nameOf(words: Words, line: string, index: number): string {
  const { deal, verdict } = fieldsOf(jsonOrNull(line));
  const name =
    typeof deal === "string" ? words.text("numberedDeal", { deal }) : later(words, "lineOfFile", { line: index + 1 });
  return verdict === "unwinnable" ? `${name} · ${later(words, "noWin")}` : name;
}
