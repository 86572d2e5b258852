import { html, type TemplateResult } from "lit";
import { tableOf } from "../state/state.ts";
import { tallyOf } from "../state/statistics.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";

export function statisticsView({ state, words }: Scene): TemplateResult {
  const { name, piles } = tableOf(state).rules;
  const { played, won, streak, bestStreak, bestScore } = tallyOf(state.profile, name, piles);
  const figures = { played, wins: won, streak, bestStreak, bestScore };
  const items = (Object.keys(figures) as (keyof typeof figures)[]).map(
    (key) => html`<div><dt>${later(words, key)}</dt><dd>${figures[key]}</dd></div>`,
  );
  return html`<h3>${later(words, "statistics")}</h3><dl class="figures">${items}</dl>`;
}
