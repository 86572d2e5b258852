import type { Card } from "@corner-suite/engine";
import { chooseCard, draw, touchPile } from "../state/interaction.ts";
import type { State } from "../state/state.ts";

/** A place on the table that takes a tap or a key. */
export interface Spot {
  readonly element: HTMLElement;
  /** `stock`, `drawn`, `held`, or a pile's index. */
  readonly name: string;
  readonly pileIndex: number | undefined;
  /** The card that was touched, or else the one on top. */
  readonly card: Card | undefined;
  readonly top: Card | undefined;
}

export function spotOf(event: Event): Spot | null {
  const target = event.target as Element;
  const element = target.closest<HTMLElement>("[data-spot]");
  if (!element) return null;
  const name = element.dataset.spot ?? "";
  const top = [...element.querySelectorAll<HTMLElement>("[data-card]")].at(-1)?.dataset.card as Card | undefined;
  const card = (target.closest<HTMLElement>("[data-card]")?.dataset.card as Card | undefined) ?? top;
  return { element, name, pileIndex: /\d/.test(name) ? Number(name) : undefined, card, top };
}

/** A tap, a click, Enter or Space. */
export function activate(state: State, { name, pileIndex, card, top }: Spot): State {
  if (name === "stock") return draw(state);
  if (pileIndex !== undefined) return touchPile(state, pileIndex, card);
  return top ? chooseCard(state, top) : state;
}
