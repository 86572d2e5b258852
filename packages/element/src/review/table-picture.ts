import type { PlanStep } from "@corner-suite/analysis";
import type { Card, Pile, Position, Rank } from "@corner-suite/engine";
import { suitOf } from "@corner-suite/engine/cards";
import { html, nothing, type TemplateResult } from "lit";
import { cardFace } from "../art/cards.ts";
import { setting } from "../state/state.ts";
import type { Words } from "../texts/words.ts";
import type { Scene } from "../views/scene.ts";
import { pileName } from "../views/spots.ts";

/** With fewer columns the cards would be too tall for a phone, and with more too narrow. */
const [FEWEST_COLUMNS, MOST_COLUMNS] = [8, 10];

/** A table to look at, which is no part of the game. The card of a step is marked, and so is the pile that it goes to. */
export function tablePicture(
  { state, words }: Scene,
  { piles, drawn, held, rules }: Position,
  step?: PlanStep,
): TemplateResult {
  const marked = step?.card;
  const drawnName = drawn ? words.text("drawn", { card: words.card(drawn) }) : words.text("noDrawn");
  const columns = Math.min(Math.max(piles.length + 1, FEWEST_COLUMNS), MOST_COLUMNS);
  const pileViews = piles.map(
    (pile, index) =>
      html`<div role="img" class=${index + 1 === step?.pile ? "goal" : ""} aria-label=${pileName(words, pile, index + 1)}>${pileView(words, pile, marked)}</div>`,
  );
  const place = rules.unplayable === "lose" ? "" : words.text(rules.unplayable);
  const heldName = words.text("heldCard", { place, card: held.map((card) => words.card(card)).join(", ") });
  return html`<div class="picture ${setting(state, "fourColour") ? "four-colour" : ""}" .style=${`--columns:${columns}`}>
    <div class="picture-piles"><div class="just-drawn" role="img" aria-label=${drawnName}>${drawn && cardOf(words, drawn, marked)}</div>${pileViews}</div>
    ${held.length > 0 ? html`<div class="picture-held" role="img" aria-label=${heldName}><b>${place}</b>${held.map((card) => cardOf(words, card, marked))}</div>` : nothing}
  </div>`;
}

/** A pile is a run, so it shows only its ends and the marked card, with a count for each stretch between them. */
function pileView(words: Words, pile: Pile, marked?: Card | null): unknown[] {
  const shown = [...pile.keys()].filter((at) => at === 0 || at === pile.length - 1 || pile[at] === marked);
  return shown.flatMap((at, place) => {
    const hidden = place > 0 ? at - shown[place - 1] - 1 : 0;
    const folded = hidden > 1 ? html`<span class="card between" data-label=${`+${hidden}`}></span>` : nothing;
    return [hidden === 1 ? cardOf(words, pile[at - 1]) : folded, cardOf(words, pile[at], marked)];
  });
}

function cardOf(words: Words, card: Card, marked?: Card | null): TemplateResult {
  return html`<span class="card ${suitOf(card)} ${card === marked ? "marked" : ""}">${cardFace(card, words.rank(card[0] as Rank, "rankLabels"), true)}</span>`;
}
