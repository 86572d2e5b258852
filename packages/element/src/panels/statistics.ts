import { GRADES } from "@corner-suite/analysis/grades";
import { html, nothing, type TemplateResult } from "lit";
import { resetStatistics } from "../state/resetting.ts";
import { tableOf } from "../state/state.ts";
import { type Statistics, statisticsOf } from "../state/statistics.ts";
import { later, percent } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";

export function statisticsView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const { name, piles } = tableOf(state).rules;
  const all = statisticsOf(state.profile, name, piles);
  const { played, won, streak, bestStreak, bestScore } = all;
  const figures = { played, wins: won, winRate: winRate(scene, all), streak, bestStreak, bestScore };
  const items = (Object.keys(figures) as (keyof typeof figures)[]).map(
    (key) => html`<div><dt>${later(words, key)}</dt><dd>${figures[key]}</dd></div>`,
  );
  return html`<h3>${later(words, "statistics")}</h3><dl class="figures">${items}</dl>
    ${played > 0 ? html`<details><summary>${later(words, "byDifficulty")}</summary>${gradesView(scene, all)}${resetView(scene)}</details>` : nothing}`;
}

function gradesView(scene: Scene, all: Statistics): TemplateResult {
  const { state, words } = scene;
  const { name, piles } = tableOf(state).rules;
  const graded = GRADES.map((grade) => ({
    label: words.text(grade),
    ...statisticsOf(state.profile, name, piles, grade),
  }));
  const rest = (figure: "played" | "won"): number =>
    Math.max(
      0,
      graded.reduce((left, tally) => left - tally[figure], all[figure]),
    );
  const ungraded = { label: later(words, "ungraded"), played: rest("played"), won: rest("won") };
  const headings = (["chooseDeal", "played", "wins", "winRate"] as const).map(
    (key) => html`<th scope="col">${later(words, key)}</th>`,
  );
  const rows = [...graded, ungraded].map(
    (row) =>
      html`<tr><th scope="row">${row.label}</th><td>${row.played}</td><td>${row.won}</td><td>${winRate(scene, row)}</td></tr>`,
  );
  return html`<table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** A reset cannot be undone, so its button lies one step further in. */
function resetView({ words, act }: Scene): TemplateResult {
  const reset = (event: Event): void => {
    // The button goes with the figures, and the focus must stay in the dialog.
    (event.target as Element).closest("dialog")?.querySelector("button")?.focus();
    act(resetStatistics);
  };
  return html`<details class="reset"><summary>${later(words, "reset")}</summary>
    <p>${later(words, "resetWarning")}</p>
    <button part="button" class="button" @click=${reset}>${later(words, "resetConfirm")}</button></details>`;
}

function winRate({ words }: Scene, { played, won }: Pick<Statistics, "played" | "won">): string {
  return played > 0 ? percent(words, won / played) : "–";
}
