import type { Card, Rank } from "@corner-suite/engine";
import { suitOf } from "@corner-suite/engine/cards";
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { cardFace } from "../art/cards.ts";
import type { Words } from "../texts/words.ts";

/** The names of the flags that are set, as a class attribute. */
export function classes(flags: Readonly<Record<string, unknown>>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** Keyed, so that a card's element, with any animation that it has, is never reused for another card. */
export function cardView(words: Words, card: Card, isBold = false, state = ""): unknown {
  return keyed(
    card,
    html`<span part="card" class="card ${suitOf(card)} ${state}" data-card=${card}>${faceOf(words, card, isBold)}</span>`,
  );
}

/** A card that is not part of the game. */
export function cardPicture(words: Words, card: Card): TemplateResult {
  return html`<span class="card ${suitOf(card)}">${faceOf(words, card)}</span>`;
}

function faceOf(words: Words, card: Card, isBold = false): TemplateResult {
  return cardFace(card, words.rank(card[0] as Rank, "rankLabels"), isBold);
}
