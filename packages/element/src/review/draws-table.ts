import { html, nothing, type TemplateResult } from "lit";
import { later, percent } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";
import { showTurn } from "./turns.ts";
import { type AnyTurn, chanceLeft, shortCard, turnHeading } from "./wording.ts";

const COLUMNS = ["columnDraw", "columnCard", "columnChance", "columnMoves"] as const;

/** The chart's figures, for those who cannot see it or want them exactly. */
export function drawsTableView(scene: Scene, turns: readonly AnyTurn[]): TemplateResult {
  const { words } = scene;
  const rows = turns.map(
    (turn) => html`<tr class=${turn.mistake ? "mistaken" : ""}>
      <th scope="row">${turnButton(scene, turn, `${turn.draw}`)}</th><td>${turn.card && shortCard(words, turn.card)}</td>
      <td>${percent(words, turn.chance)}</td>
      <td>${turn.mistake ? percent(words, chanceLeft(turn)) : nothing}</td></tr>`,
  );
  return html`<details><summary>${later(words, "allDraws")}</summary><table>
    <thead><tr>${COLUMNS.map((key) => html`<th scope="col">${later(words, key)}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table></details>`;
}

/** Shows a turn, and brings the chart back into view. */
export function turnButton({ words, act }: Scene, turn: AnyTurn, label: string): TemplateResult {
  const show = ({ target }: Event): void => {
    act((now) => showTurn(now, turn.draw));
    (target as Element).closest("dialog")?.querySelector("input")?.focus();
  };
  return html`<button part="button" class="button" title=${turnHeading(words, turn)} @click=${show}>${label}</button>`;
}
