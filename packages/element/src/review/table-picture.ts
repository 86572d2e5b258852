import type { Card, Pile, Position, Rank } from "@corner-suite/engine";
import { suitOf } from "@corner-suite/engine/cards";
import { html, nothing, type TemplateResult } from "lit";
import { cardFace } from "../art/cards.ts";
import { setting } from "../state/state.ts";
import type { Words } from "../texts/words.ts";
import type { Scene } from "../views/scene.ts";
import { pileName } from "../views/spots.ts";

/** A pile is a run, so a longer one shows only its ends. */
const LONGEST_SHOWN = 3;
const MOST_COLUMNS = 10;

/** A table to look at, which is no part of the game. */
export function tablePicture({ state, words }: Scene, { piles, drawn, held, rules }: Position): TemplateResult {
  const drawnName = drawn ? words.text("drawn", { card: words.card(drawn) }) : words.text("noDrawn");
  const spots = piles.length + 1;
  const columns = spots > MOST_COLUMNS ? Math.ceil(spots / 2) : Math.max(spots, 8);
  const pileViews = piles.map(
    (pile, index) =>
      html`<div role="img" aria-label=${pileName(words, pile, index + 1)}>${pileView(words, pile)}</div>`,
  );
  const place = rules.unplayable === "lose" ? "" : words.text(rules.unplayable);
  const heldName = words.text("heldCard", { place, card: held.map((card) => words.card(card)).join(", ") });
  return html`<div class="picture ${setting(state, "fourColour") ? "four-colour" : ""}" .style=${`--columns:${columns}`}>
    <div class="picture-piles"><div class="just-drawn" role="img" aria-label=${drawnName}>${drawn && cardOf(words, drawn)}</div>${pileViews}</div>
    ${held.length > 0 ? html`<div class="picture-held" role="img" aria-label=${heldName}><b>${place}</b>${held.map((card) => cardOf(words, card))}</div>` : nothing}
  </div>`;
}

function pileView(words: Words, pile: Pile): unknown[] {
  if (pile.length <= LONGEST_SHOWN) return pile.map((card) => cardOf(words, card));
  const folded = html`<span class="card between" data-label=${`+${pile.length - 2}`}></span>`;
  return [cardOf(words, pile[0]), folded, cardOf(words, pile[pile.length - 1])];
}

function cardOf(words: Words, card: Card): TemplateResult {
  return html`<span class="card ${suitOf(card)}">${cardFace(card, words.rank(card[0] as Rank, "rankLabels"), true)}</span>`;
}
