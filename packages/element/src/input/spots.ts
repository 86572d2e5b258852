import type { Card } from "@corner-suite/engine";
import type { App } from "../app.ts";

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

export function spotOf(target: EventTarget | null): Spot | null {
  const element = target instanceof Element && target.closest<HTMLElement>("[data-spot]");
  if (!element) return null;
  const name = element.dataset.spot ?? "";
  const top = [...element.querySelectorAll<HTMLElement>("[data-card]")].at(-1)?.dataset.card as Card | undefined;
  const card = (target.closest<HTMLElement>("[data-card]")?.dataset.card as Card | undefined) ?? top;
  return { element, name, pileIndex: /\d/.test(name) ? Number(name) : undefined, card, top };
}

/** Readies the game for the player's next action. False if there is none to act on. */
export function takeOver(app: App): boolean {
  app.guide.finishRun();
  return app.hasGame;
}

/** A tap, a click, Enter or Space. */
export function activate({ selection }: App, { name, pileIndex, card, top }: Spot): void {
  if (name === "stock") selection.draw();
  else if (pileIndex !== undefined) selection.choosePile(pileIndex, card);
  else if (top) selection.chooseCard(top);
}
