import type { Card, Pile } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { movableCards } from "@corner-suite/engine/table";
import { html, nothing, type TemplateResult } from "lit";
import type { App } from "../app.ts";
import { CARD_BACK } from "../art/cards.ts";
import { runFrom } from "../input/targets.ts";
import { cardView, classes } from "./card.ts";

/** What is lit up on the table, worked out once a frame. */
export interface Marks {
  readonly movable: readonly Card[];
  readonly picked: readonly Card[];
  readonly dragged: readonly Card[];
  readonly targets: readonly number[];
  readonly advised: { readonly card?: Card; readonly pileIndex?: number; readonly isDraw?: boolean };
}

export function marksOf(app: App): Marks {
  const { position, selection, pointer, guide } = app;
  const canMoveRuns = app.setting("moveRuns") && position.rules.pileMoves && !position.drawn;
  const advice = guide.isPlaying ? undefined : guide.next;
  return {
    movable: app.isPlaying ? [...movableCards(position), ...(canMoveRuns ? position.piles.flat() : [])] : [],
    picked: selection.card && !guide.isPlaying ? runFrom(position, selection.card) : [],
    dragged: pointer.dragged,
    targets: guide.isPlaying ? [] : selection.targets,
    advised: advice === DRAW ? { isDraw: true } : advice ? placementOf(advice) : {},
  };
}

export function deckView(app: App, marks: Marks): TemplateResult {
  const { position, words } = app;
  const { stock, drawn } = position;
  const drawnName = drawn ? words.text("drawn", { card: words.card(drawn) }) : words.text("noDrawn");
  const state = classes({ advised: marks.advised.isDraw, empty: stock.length === 0, deep: stock.length > 8 });
  return html`<div class="deck">
    <button part="stock" class="spot stock ${state}" data-spot="stock" aria-disabled=${!app.isPlaying || !!drawn}
      aria-label=${words.text("stock", { count: stock.length })}>
      <span class="card">${CARD_BACK}</span><span class="count" data-label=${stock.length}></span></button>
    <button part="drawn" class="spot drawn ${classes({ losing: drawn && app.hasGame && !app.isPlaying })}" data-spot="drawn" aria-label=${drawnName}>
      ${cardsView(app, marks, drawn ? [drawn] : [])}</button></div>`;
}

export function pilesView(app: App, marks: Marks): TemplateResult {
  const piles = app.position.piles.map((pile, index) => {
    const target = marks.targets.includes(index);
    const state = classes({
      target,
      hovered: target && index === app.pointer.hovered,
      advised: index === marks.advised.pileIndex,
    });
    const name = pileName(app, pile, index + 1);
    return html`<button part="pile" class="spot pile ${state}" data-spot=${index} data-label=${index + 1}
      aria-label=${target ? app.words.text("target", { name, card: app.words.card(marks.picked[0]) }) : name}
      aria-pressed=${pile.includes(marks.picked[0])}><span class="fan">${cardsView(app, marks, pile)}</span></button>`;
  });
  return html`<div class="piles">${piles}</div>`;
}

/** A hand has a button for each card, in the order of the ranks. A waste is one pile, fanned sideways. */
export function heldView(app: App, marks: Marks): TemplateResult | typeof nothing {
  const { words, position } = app;
  const { held, rules } = position;
  if (rules.unplayable === "lose") return nothing;
  const place = words.text(rules.unplayable);
  const isHand = rules.unplayable === "hand" && held.length > 0;
  const groups = isHand ? DECK.filter((card) => held.includes(card)).map((card) => [card]) : [held];
  const spots = groups.map((cards) => {
    const top = cards.at(-1);
    const values = { place, card: top ? words.card(top) : "", count: cards.length };
    return html`<button class="spot" data-spot="held" aria-pressed=${cards.includes(marks.picked[0])}
      aria-label=${words.text(isHand ? "heldCard" : top ? "heldPile" : "noHeld", values)}>
      <span class="spread">${cardsView(app, marks, cards)}</span></button>`;
  });
  return html`<div part="held" class="held ${isHand ? "hand" : ""}" data-label=${place}><div>${spots}</div></div>`;
}

function cardsView({ words }: App, marks: Marks, cards: readonly Card[]): unknown[] {
  return cards.map((card) => {
    const state = classes({
      movable: marks.movable.includes(card),
      picked: marks.picked.includes(card),
      dragged: marks.dragged.includes(card),
      advised: card === marks.advised.card,
    });
    return cardView(words, card, state);
  });
}

function pileName({ words }: App, cards: Pile, pile: number): string {
  const top = cards.at(-1);
  if (!top) return words.text("emptyPile", { pile });
  const values = { pile, card: words.card(top), base: words.card(cards[0]), count: cards.length };
  return words.text(cards.length > 1 ? "longPile" : "pile", values);
}
