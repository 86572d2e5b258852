import type { Rules } from "@corner-suite/engine";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { MAX_PILES } from "@corner-suite/engine/rule-sets";
import { html, type TemplateResult } from "lit";
import type { DealOptions } from "../state/deal-request.ts";
import { newGame, nextKind } from "../state/dealing.ts";
import { tableOf } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";
import { attempt, errorView } from "./attempt.ts";

const GAMES = [
  { text: "gameStandard", rules: "standard", piles: 9 },
  { text: "gameRelaxed", rules: "standard", piles: 12 },
  { text: "gameWaste", rules: "waste", piles: 9 },
  { text: "gameHand", rules: "hand", piles: 9 },
  { text: "gameAside", rules: "aside", piles: 9 },
] as const;

const DEALS = {
  easy: "dealEasy",
  medium: "dealMedium",
  hard: "dealHard",
  daily: "dealDaily",
  random: "dealRandom",
  number: "dealNumber",
} as const;

export function newGameView(scene: Scene): TemplateResult {
  const { state, words } = scene;
  const { piles, pileMoves } = tableOf(state).rules;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    attempt(scene, (now) => newGame(now, optionsOf(form)));
  };
  return html`<form @submit=${submit}>
    ${gamesView(scene)}
    <details>
      <summary>${later(words, "moreChoices")}</summary>
      <label class="field">${later(words, "pileCount")}
        <select name="piles">
          ${Array.from({ length: MAX_PILES }, (_, index) => html`<option ?selected=${index + 1 === piles}>${index + 1}</option>`)}
        </select>
      </label>
      <label class="choice"><input type="checkbox" name="strict" ?checked=${!pileMoves}>${later(words, "strict")}</label>
    </details>
    ${dealsView(scene)}${errorView(scene)}
    <div class="sheet-bottom"><button part="button" class="button main">${later(words, "start")}</button></div>
  </form>`;
}

function gamesView({ state, words }: Scene): TemplateResult {
  const choices = GAMES.map((game, index) => {
    const setPiles = (event: Event): void => {
      const fields = (event.target as HTMLInputElement).form?.elements;
      (fields?.namedItem("piles") as HTMLSelectElement).value = `${game.piles}`;
    };
    return html`<label class="choice">
      <input type="radio" name="game" value=${index} ?checked=${index === gameIndexOf(tableOf(state).rules)} @change=${setPiles}>
      <span><b>${later(words, game.text)}</b> <small>${later(words, `${game.text}About`)}</small></span>
    </label>`;
  });
  return html`<fieldset><legend>${later(words, "chooseGame")}</legend>${choices}</fieldset>`;
}

function dealsView({ state, words }: Scene): TemplateResult {
  const choices = Object.entries(DEALS).map(
    ([deal, text]) =>
      html`<label><input type="radio" name="deal" value=${deal} ?checked=${deal === nextKind(state)}>${later(words, text)}</label>`,
  );
  return html`<fieldset class="deals">
    <legend>${later(words, "chooseDeal")}</legend>
    <div class="segments">${choices}</div>
    <small>${later(words, "dealAbout")}</small>
    <label class="field">${later(words, "dealNumberField")}<input name="number" inputmode="numeric" autocomplete="off"></label>
  </fieldset>`;
}

function gameIndexOf({ unplayable, piles }: Rules): number {
  if (unplayable === "lose") return piles === GAMES[1].piles ? 1 : 0;
  return GAMES.findIndex(({ rules }) => rules === unplayable);
}

function optionsOf(form: FormData): DealOptions {
  const { rules } = GAMES[Number(form.get("game"))];
  const strict = rules === "standard" ? "strict" : `strict-${rules}`;
  const game = { rules: form.has("strict") ? strict : rules, piles: `${form.get("piles")}` };
  const deal = `${form.get("deal")}`;
  if (deal === "number") return { ...game, deal: typedNumber(`${form.get("number")}`) };
  return deal === "daily" || deal === "random" ? { ...game, deal } : { ...game, deal: "winnable", difficulty: deal };
}

/** People copy "#1,234" as readily as "1234". */
function typedNumber(text: string): number {
  const plain = text.normalize("NFKC").trim().replace(/^#/, "");
  return parseDealNumber(/^\d{1,3}([ ,.']\d{3})+$/.test(plain) ? plain.replace(/\D/g, "") : plain);
}
