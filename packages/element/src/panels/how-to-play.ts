import type { Card } from "@corner-suite/engine";
import { html, type TemplateResult } from "lit";
import { tableOf } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { LaterKey } from "../texts/later-texts.ts";
import { cardPicture } from "../views/card.ts";
import type { Scene } from "../views/scene.ts";

const FATES = { lose: "ruleLose", aside: "ruleAside", waste: "ruleWaste", hand: "ruleHand" } as const;
const EXAMPLE: readonly Card[] = ["KS", "QH", "JH", "TC", "9D"];

/** A key that has a name is given by the key of that text. */
const KEYS: readonly (readonly [keys: readonly string[] | LaterKey, text: LaterKey])[] = [
  [["←", "→"], "keyArrows"],
  ["keyNameEnter", "keyEnter"],
  [["1–9"], "keyDigits"],
  [["D"], "keyDraw"],
  [["A"], "keyAuto"],
  [["U", "R"], "keyUndo"],
  [["H"], "keyHint"],
  ["keyNameEscape", "keyEscape"],
];

/** The rules of the game that is on the table. */
export function howToPlayView({ state, words }: Scene): TemplateResult {
  const { pileMoves, unplayable } = tableOf(state).rules;
  const rules: LaterKey[] = ["ruleGoal", "ruleBuild", pileMoves ? "ruleShift" : "ruleStrict", FATES[unplayable]];
  const example = EXAMPLE.map((card) => cardPicture(words, card));
  const keys = KEYS.map(([keys, text]) => {
    const names = typeof keys === "string" ? [later(words, keys)] : keys;
    return html`<div><dt>${names.map((name) => html`<kbd dir="auto">${name}</kbd>`)}</dt><dd>${later(words, text)}</dd></div>`;
  });
  return html`<div class="lesson"><ol>${rules.map((rule) => html`<li>${later(words, rule)}</li>`)}</ol>
      <div class="example">${example}</div></div>
    <p>${later(words, "gestures")}</p>
    <h3>${later(words, "keys")}</h3><dl class="keys">${keys}</dl>`;
}
