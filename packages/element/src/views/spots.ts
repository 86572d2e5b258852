import type { Card, Pile } from "@corner-suite/engine";
import { RANKS } from "@corner-suite/engine/cards";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { movableCards } from "@corner-suite/engine/table";
import { html, nothing, type TemplateResult } from "lit";
import { CARD_BACK } from "../art/cards.ts";
import { pickedCard, pickedTargets } from "../state/interaction.ts";
import { advisedMove } from "../state/line.ts";
import { hasGame, isPlaying, isWatched, type State, setting, tableOf } from "../state/state.ts";
import { runFrom } from "../state/targets.ts";
import type { Words } from "../texts/words.ts";
import { cardView, classes } from "./card.ts";
import { OPEN_FAN, stripsOf } from "./layout.ts";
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
  if (isWatched(state)) return { movable: [], picked: [], dragged: [], targets: [], advised: {} };
  const position = tableOf(state);
  const canMoveRuns = setting(state, "moveRuns") && position.rules.pileMoves && !position.drawn;
  const isAutomatic = state.line?.isPlaying || state.line?.isCarrying;
  const card = pickedCard(state);
  const picked = card && !isAutomatic ? runFrom(position, card) : [];
  const advice = isAutomatic ? undefined : advisedMove(state);
  const runBases = position.piles.flat().filter((each) => canMoveRuns || advice?.startsWith(each));
  return {
    movable: isPlaying(state) ? [...movableCards(position), ...runBases] : [],
    picked,
    dragged: state.interaction.kind === "dragging" ? picked : [],
    targets: isAutomatic ? [] : pickedTargets(state),
    advised: advice === DRAW ? { isDraw: true } : advice ? placementOf(advice) : {},
  };
}

/** A place for cards. Where the game is only watched it is a picture, and no button. */
interface SpotParts {
  readonly spot: string | number;
  readonly part?: string;
  readonly flags?: string;
  readonly name: string;
  readonly label?: number;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
}

function spotView(state: State, parts: SpotParts, content: unknown): TemplateResult {
  const { spot, part = nothing, name, label = nothing, isPressed = nothing, isDisabled = nothing } = parts;
  const flags = `spot ${parts.part ?? ""} ${parts.flags ?? ""}`;
  if (isWatched(state))
    return html`<div part=${part} class=${flags} data-spot=${spot} data-label=${label} role="img" aria-label=${name}>${content}</div>`;
  return html`<button part=${part} class=${flags} data-spot=${spot} data-label=${label} aria-label=${name}
    aria-pressed=${isPressed} aria-disabled=${isDisabled}>${content}</button>`;
}

export function deckView(scene: Scene, marks: Marks): TemplateResult {
  const { state, words } = scene;
  const { stock, drawn } = tableOf(state);
  const stockParts = {
    spot: "stock",
    part: "stock",
    flags: classes({ advised: marks.advised.isDraw, empty: stock.length === 0, deep: stock.length > 8 }),
    name: words.text(isWatched(state) ? "stockLeft" : "stock", { count: stock.length }),
    isDisabled: !isPlaying(state) || !!drawn,
  };
  const drawnParts = {
    spot: "drawn",
    part: "drawn",
    flags: classes({ losing: drawn && hasGame(state) && state.game?.status === "lost" }),
    name: drawn ? words.text("drawn", { card: words.card(drawn) }) : words.text("noDrawn"),
  };
  return html`<div class="deck">
    ${spotView(state, stockParts, html`<span class="card">${CARD_BACK}</span>${countView(stock.length)}`)}
    ${spotView(state, drawnParts, cardsView(scene, marks, drawn ? [drawn] : []))}</div>`;
}

export function pilesView(scene: Scene, marks: Marks): TemplateResult {
  const { state, words, layout } = scene;
  const fan = layout ?? OPEN_FAN;
  const piles = tableOf(state).piles.map((pile, index) => {
    const target = marks.targets.includes(index);
    const flags = classes({
      target,
      hovered: target && index === state.interaction.hovered,
      advised: index === marks.advised.pileIndex,
    });
    const plain = pileName(words, pile, index + 1, isWatched(state));
    const name = target ? words.text("target", { name: plain, card: words.card(marks.picked[0]) }) : plain;
    const strips = stripsOf(pile.length, fan);
    const folded = pile.filter((_, depth) => strips[depth] < strips[0]);
    const rows = strips.map((strip) => `calc(var(--card)*${strip})`).join(" ");
    const parts = {
      spot: index,
      part: "pile",
      flags,
      name,
      label: index + 1,
      isPressed: pile.includes(marks.picked[0]),
    };
    const count = folded.length > 0 ? countView(pile.length) : nothing;
    return spotView(
      state,
      parts,
      html`<span class="fan" .style=${`grid-template-rows:${rows} auto`}>${cardsView(scene, marks, pile, folded)}${count}</span>`,
    );
  });
  return html`<div class="piles">${piles}</div>`;
}

/** A hand has a stack for each of its ranks, in their order. A waste is one pile, fanned out. */
export function heldView(scene: Scene, marks: Marks): TemplateResult | typeof nothing {
  const { state, words, layout } = scene;
  const { held, rules } = tableOf(state);
  if (rules.unplayable === "lose") return nothing;
  const place = words.text(rules.unplayable);
  const isHand = rules.unplayable === "hand";
  const stacks = isHand && held.length > 0 ? stacksOf(held, marks) : [held];
  const spots = stacks.map((cards) => {
    const top = cards.at(-1);
    const text = !top ? "noHeld" : !isHand ? "heldPile" : cards.length > 1 ? "heldRank" : "heldCard";
    const card = isWatched(state) ? namesOf(words, cards) : top ? words.card(top) : "";
    const name = words.text(top && isWatched(state) ? "heldCard" : text, { place, card, count: cards.length });
    const spread = html`<span class="spread">${cardsView(scene, marks, cards, [], isHand || layout?.isBold)}</span>
      ${cards.length > 1 ? countView(cards.length) : nothing}`;
    return spotView(state, { spot: "held", name, isPressed: cards.includes(marks.picked[0]) }, spread);
  });
  return html`<div part="held" class="held ${isHand ? "hand" : "waste"}" data-label=${place}>${spots}</div>`;
}

/** The newest card of a rank lies on top, unless another is picked up or advised. */
function stacksOf(held: readonly Card[], { picked, advised }: Marks): Card[][] {
  const weight = (card: Card): number => (card === picked[0] ? 2 : card === advised.card ? 1 : 0);
  const ordered = held.toSorted((one, other) => weight(one) - weight(other));
  return RANKS.map((rank) => ordered.filter((card) => card[0] === rank)).filter((cards) => cards.length > 0);
}

function countView(count: number): TemplateResult {
  return html`<b class="count" data-label=${count}></b>`;
}

function cardsView(
  { words, layout }: Scene,
  marks: Marks,
  cards: readonly Card[],
  folded: readonly Card[] = [],
  isBold = layout?.isBold,
): unknown[] {
  return cards.map((card) => {
    const flags = classes({
      movable: marks.movable.includes(card),
      picked: marks.picked.includes(card),
      dragged: marks.dragged.includes(card),
      advised: card === marks.advised.card,
      folded: folded.includes(card),
      pinched: (isBold || folded.length > 0) && card !== cards.at(-1),
    });
    return cardView(words, card, isBold, flags);
  });
}

/** `inFull` names every card, from the base. */
export function pileName(words: Words, cards: Pile, pile: number, inFull = false): string {
  const top = cards.at(-1);
  if (!top) return words.text("emptyPile", { pile });
  if (inFull) return words.text("pile", { pile, card: namesOf(words, cards) });
  const values = { pile, card: words.card(top), base: words.card(cards[0]), count: cards.length };
  return words.text(cards.length > 1 ? "longPile" : "pile", values);
}

function namesOf(words: Words, cards: readonly Card[]): string {
  return cards.map((card) => words.card(card)).join(", ");
}
