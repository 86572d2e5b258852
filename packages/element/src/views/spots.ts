import type { Card, Pile } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { movableCards } from "@corner-suite/engine/table";
import { html, nothing, type TemplateResult } from "lit";
import { CARD_BACK } from "../art/cards.ts";
import { pickedCard, pickedTargets } from "../state/interaction.ts";
import { nextMove } from "../state/line.ts";
import { hasGame, isPlaying, type State, setting, tableOf } from "../state/state.ts";
import { runFrom } from "../state/targets.ts";
import type { Words } from "../texts/words.ts";
import { cardView, classes } from "./card.ts";
import type { Scene } from "./scene.ts";

/** What is lit up on the table, worked out once a frame. */
export interface Marks {
  readonly movable: readonly Card[];
  readonly picked: readonly Card[];
  readonly dragged: readonly Card[];
  readonly targets: readonly number[];
  readonly advised: { readonly card?: Card; readonly pileIndex?: number; readonly isDraw?: boolean };
}

export function marksOf(state: State): Marks {
  const position = tableOf(state);
  const canMoveRuns = setting(state, "moveRuns") && position.rules.pileMoves && !position.drawn;
  const isAutomatic = state.line?.isPlaying;
  const card = pickedCard(state);
  const picked = card && !isAutomatic ? runFrom(position, card) : [];
  const advice = isAutomatic ? undefined : nextMove(state);
  return {
    movable: isPlaying(state) ? [...movableCards(position), ...(canMoveRuns ? position.piles.flat() : [])] : [],
    picked,
    dragged: state.interaction.kind === "dragging" ? picked : [],
    targets: isAutomatic ? [] : pickedTargets(state),
    advised: advice === DRAW ? { isDraw: true } : advice ? placementOf(advice) : {},
  };
}

export function deckView({ state, words }: Scene, marks: Marks): TemplateResult {
  const { stock, drawn } = tableOf(state);
  const drawnName = drawn ? words.text("drawn", { card: words.card(drawn) }) : words.text("noDrawn");
  const flags = classes({ advised: marks.advised.isDraw, empty: stock.length === 0, deep: stock.length > 8 });
  return html`<div class="deck">
    <button part="stock" class="spot stock ${flags}" data-spot="stock" aria-disabled=${!isPlaying(state) || !!drawn}
      aria-label=${words.text("stock", { count: stock.length })}>
      <span class="card">${CARD_BACK}</span><span class="count" data-label=${stock.length}></span></button>
    <button part="drawn" class="spot drawn ${classes({ losing: drawn && hasGame(state) && !isPlaying(state) })}" data-spot="drawn" aria-label=${drawnName}>
      ${cardsView(words, marks, drawn ? [drawn] : [])}</button></div>`;
}

export function pilesView({ state, words }: Scene, marks: Marks): TemplateResult {
  const piles = tableOf(state).piles.map((pile, index) => {
    const target = marks.targets.includes(index);
    const flags = classes({
      target,
      hovered: target && index === state.interaction.hovered,
      advised: index === marks.advised.pileIndex,
    });
    const name = pileName(words, pile, index + 1);
    return html`<button part="pile" class="spot pile ${flags}" data-spot=${index} data-label=${index + 1}
      aria-label=${target ? words.text("target", { name, card: words.card(marks.picked[0]) }) : name}
      aria-pressed=${pile.includes(marks.picked[0])}><span class="fan">${cardsView(words, marks, pile)}</span></button>`;
  });
  return html`<div class="piles">${piles}</div>`;
}

/** A hand has a button for each card, in the order of the ranks. A waste is one pile, fanned sideways. */
export function heldView({ state, words }: Scene, marks: Marks): TemplateResult | typeof nothing {
  const { held, rules } = tableOf(state);
  if (rules.unplayable === "lose") return nothing;
  const place = words.text(rules.unplayable);
  const isHand = rules.unplayable === "hand" && held.length > 0;
  const groups = isHand ? DECK.filter((card) => held.includes(card)).map((card) => [card]) : [held];
  const spots = groups.map((cards) => {
    const top = cards.at(-1);
    const values = { place, card: top ? words.card(top) : "", count: cards.length };
    return html`<button class="spot" data-spot="held" aria-pressed=${cards.includes(marks.picked[0])}
      aria-label=${words.text(isHand ? "heldCard" : top ? "heldPile" : "noHeld", values)}>
      <span class="spread">${cardsView(words, marks, cards)}</span></button>`;
  });
  return html`<div part="held" class="held ${isHand ? "hand" : ""}" data-label=${place}><div>${spots}</div></div>`;
}

function cardsView(words: Words, marks: Marks, cards: readonly Card[]): unknown[] {
  return cards.map((card) => {
    const flags = classes({
      movable: marks.movable.includes(card),
      picked: marks.picked.includes(card),
      dragged: marks.dragged.includes(card),
      advised: card === marks.advised.card,
    });
    return cardView(words, card, flags);
  });
}

function pileName(words: Words, cards: Pile, pile: number): string {
  const top = cards.at(-1);
  if (!top) return words.text("emptyPile", { pile });
  const values = { pile, card: words.card(top), base: words.card(cards[0]), count: cards.length };
  return words.text(cards.length > 1 ? "longPile" : "pile", values);
}
