import { localDate } from "@corner-suite/analysis/calendar";
import { html, nothing, type TemplateResult } from "lit";
import { fieldsOf, jsonOrNull } from "../json.ts";
import { closePanel } from "../state/controls.ts";
import { load } from "../state/dealing.ts";
import { jsonLines } from "../state/imported-game.ts";
import { say } from "../state/notices.ts";
import { gameOf } from "../state/state.ts";
import { exportText, importState } from "../storage/saved-state.ts";
import { later, laterMessage } from "../texts/later.ts";
import type { Words } from "../texts/words.ts";
import { textButton } from "../views/buttons.ts";
import type { Scene } from "../views/scene.ts";
import { attempt } from "./attempt.ts";
import { download, fileButton } from "./files.ts";

/** The file is a saved game like any other, with a few more fields that only the element reads. */
export function save({ state, act }: Scene): void {
  const { record, grade, date, joined, isSolution, elapsed } = gameOf(state).play;
  const saved = { ...record, grade, date, joined, isSolution, elapsed };
  download(`corner-suite-${record.deal ?? "game"}.json`, `${JSON.stringify(saved)}\n`);
  act(closePanel);
}

export function openView(scene: Scene): TemplateResult {
  return fileButton(scene, later(scene.words, "open"), (text) => open(scene, text));
}

/** All that is remembered, to a file and from one. */
export function backupView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const exportAll = (): void => download(`corner-suite-backup-${localDate()}.json`, exportText(state));
  return html`<h3>${later(words, "backup")}</h3><small>${later(words, "backupAbout")}</small>
    <div class="actions backup">${textButton(later(words, "export"), exportAll)}
      ${fileButton(scene, later(words, "import"), (text) => importAll(scene, text))}</div>`;
}

function importAll(scene: Scene, text: string): void {
  attempt(scene, (now) => say(importState(now, text), laterMessage("imported")));
}

function open(scene: Scene, text: string): void {
  const games = jsonLines(text);
  if (games.length > 1) scene.act((now) => ({ ...now, panel: now.panel && { name: now.panel.name, games } }));
  else if (text.includes("corner-suite-storage")) importAll(scene, text);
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
