import type { Grade } from "@corner-suite/analysis";
import type { Rules } from "@corner-suite/engine";
import { uncheckedText } from "@corner-suite/engine/position-text";
import { DEFAULT_PILES, MAX_PILES, RULE_SET_NAMES, resolveRules } from "@corner-suite/engine/rule-sets";
import { html, type TemplateResult } from "lit";
import type { DealOptions } from "../state/deal-request.ts";
import { newGame, nextKind } from "../state/dealing.ts";
import { type State, tableOf } from "../state/state.ts";
import { later } from "../texts/later.ts";
import type { Scene } from "../views/scene.ts";
import { attempt, errorView } from "./attempt.ts";
import { typedNumber, typedPosition } from "./typed.ts";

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
  position: "dealPosition",
} as const;

const EXAMPLE = "KH QS / - / 9S 8D; drawn 7C";

interface GameChoice {
  readonly rules: Rules;
  readonly name: string;
  readonly about: string;
}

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
        <select name="piles" @change=${markAsChosen}>
          ${Array.from({ length: MAX_PILES }, (_, index) => html`<option ?selected=${index + 1 === piles}>${index + 1}</option>`)}
        </select>
      </label>
      <label class="choice"><input type="checkbox" name="strict" @change=${markAsChosen} ?checked=${!pileMoves}>${later(words, "strict")}</label>
    </details>
    ${dealsView(scene)}${errorView(scene)}
    <div class="sheet-bottom"><button part="button" class="button main">${later(words, "start")}</button></div>
  </form>`;
}

/** The games on offer, and after them the rules on the table if they are none of these. */
function gamesFor({ words, state }: Scene): GameChoice[] {
  const games = GAMES.map(({ text, ...choice }) => ({
    rules: resolveRules(choice),
    name: later(words, text),
    about: later(words, `${text}About`),
  }));
  const { rules } = tableOf(state);
  const own = { rules, name: later(words, "gameCustom"), about: words.rules(rules) };
  return games.some((game) => isSameRules(game.rules, rules)) ? games : [...games, own];
}

function markAsChosen({ target }: Event): void {
  (target as HTMLElement).dataset.chosen = "yes";
}

function gamesView(scene: Scene): TemplateResult {
  const choices = gamesFor(scene).map(({ rules, name, about }) => {
    // A game means all of its rules, also those that lie folded away, except for what the player has just set there.
    const setChoices = (event: Event): void => {
      const fields = (event.target as HTMLInputElement).form?.elements;
      const piles = fields?.namedItem("piles") as HTMLSelectElement;
      const strict = fields?.namedItem("strict") as HTMLInputElement;
      if (rules.piles !== DEFAULT_PILES) delete piles.dataset.chosen;
      if (!piles.dataset.chosen) piles.value = `${rules.piles}`;
      if (!strict.dataset.chosen) strict.checked = !rules.pileMoves;
    };
    return html`<label class="choice">
      <input type="radio" name="game" value=${rules.unplayable} ?checked=${isSameRules(rules, tableOf(scene.state).rules)} @click=${setChoices}>
      <span><b>${name}</b> <small>${about}</small></span>
    </label>`;
  });
  return html`<fieldset><legend>${later(scene.words, "chooseGame")}</legend>${choices}</fieldset>`;
}

function dealsView({ state, words }: Scene): TemplateResult {
  const chosen = state.game?.play.record.start ? "position" : nextKind(state);
  const choices = Object.entries(DEALS).map(
    ([deal, text]) =>
      html`<label><input type="radio" name="deal" value=${deal} ?checked=${deal === chosen}>${later(words, text)}</label>`,
  );
  return html`<fieldset class="deals" @change=${showField}>
    <legend>${later(words, "chooseDeal")}</legend>
    <div class="segments">${choices}</div>
    <small>${later(words, "dealAbout")}</small>
    <label class="field number">${later(words, "dealNumberField")}<input name="number" aria-invalid=${state.panel?.error?.code === "bad-deal-number"} inputmode="numeric" autocomplete="off"></label>
    <div class="position"><label for="position">${later(words, "positionField")}</label>
      <textarea id="position" name="position" dir="ltr" rows="3" .value=${typedSoFar(state)}
        aria-describedby="position-about" aria-invalid=${state.panel?.error?.code === "bad-position"}
        autocapitalize="characters" autocomplete="off" autocorrect="off" spellcheck="false"></textarea>
      <small id="position-about">${later(words, "positionAbout")} <bdi translate="no">${EXAMPLE}</bdi></small></div>
  </fieldset>`;
}

/** On a phone, the field that comes with a choice would lie out of sight. */
function showField({ target, currentTarget }: Event): void {
  if ((target as HTMLInputElement).type === "radio") (currentTarget as Element).scrollIntoView({ block: "nearest" });
}

/** Someone who follows real cards has only to add the next one to the table as it stands. */
function typedSoFar({ game }: State): string {
  return game?.play.record.start ? uncheckedText({ ...game.position, stock: [] }) : "";
}

function isSameRules(one: Rules, other: Rules): boolean {
  return one.name === other.name && one.piles === other.piles;
}

function optionsOf(form: FormData): DealOptions {
  const rules = RULE_SET_NAMES.find((name) => {
    const { unplayable, pileMoves } = resolveRules({ rules: name });
    return unplayable === form.get("game") && pileMoves !== form.has("strict");
  });
  const game = { rules, piles: `${form.get("piles")}` };
  const deal = `${form.get("deal")}`;
  if (deal === "number") return { ...game, deal: typedNumber(`${form.get("number")}`) };
  if (deal === "position") return { ...game, start: typedPosition(`${form.get("position")}`), goal: null };
  return deal === "daily" || deal === "random"
    ? { ...game, deal }
    : { ...game, deal: "winnable", difficulty: deal as Grade };
}
