import type { LitElement } from "lit";
import { PACES } from "../state/settings.ts";
import { type State, speedOf } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { type Point, TableSpace } from "./geometry.ts";

const GLIDE_MS = 220;
const FLIP_MS = 300;

/** How long cards take to move, as a multiple of the normal time. Zero where no one would see it, or wants to. */
export function paceOn(host: HTMLElement, state: State): number {
  return !host.offsetWidth || matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : PACES[speedOf(state)];
}

interface Seen {
  readonly element: HTMLElement;
  readonly rect: DOMRect;
  readonly place: string;
}

/**
 * Animates the difference between two frames. The table always shows the game as it is, and a card that has changed
 * its place merely arrives from where it was last seen, so no animation can get out of step.
 */
export class Motion {
  readonly #host: LitElement;
  readonly #store: Store;
  #pace = 0;
  #before: Map<string, Seen> | null = null;

  constructor(host: LitElement, store: Store) {
    this.#host = host;
    this.#store = store;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#pace = paceOn(this.#host, this.#store.state);
    this.#before = this.#pace && this.#host.hasUpdated ? this.#look() : null;
  }

  hostUpdated(): void {
    const before = this.#before;
    if (!before) return;
    const after = this.#look();
    const stock = this.#space.boxOf(this.#find(".stock .card"));
    for (const [card, now] of after) {
      const then = before.get(card);
      if (!then) this.#flip(now, stock);
      else if (then.place !== now.place && now.place !== "lifted") this.#glide(now, then.rect);
    }
    for (const [card, then] of before) if (!after.has(card)) this.#gather(then, stock);
  }

  /** A dragged card is seen twice, and the lifted one, which comes later, counts. */
  #look(): Map<string, Seen> {
    const elements = [...this.#host.renderRoot.querySelectorAll<HTMLElement>("[data-card]")];
    const space = this.#space;
    return new Map(
      elements.map((element) => {
        const place = element.closest<HTMLElement>("[data-spot]")?.dataset.spot ?? "lifted";
        return [element.dataset.card as string, { element, place, rect: space.boxOf(element) }];
      }),
    );
  }

  #glide({ element, rect }: Seen, from: DOMRect): void {
    const timing = { duration: GLIDE_MS * this.#pace, easing: "cubic-bezier(.2,.7,.3,1)" };
    element.animate({ translate: [offset(from, rect), "0 0"], zIndex: [5, 5] }, timing);
  }

  #flip({ element, rect }: Seen, stock: DOMRect): void {
    const path = { translate: [offset(stock, rect), "0 0"], scale: ["-1 1", "0 1.1", "1 1"], zIndex: [5, 5] };
    // While the card is over the stock, a click there is still meant for the stock.
    element.animate({ ...path, pointerEvents: ["none", "none", "auto"] }, this.#flipTiming);
    const back = element.appendChild(this.#find(".back").cloneNode(true) as Element);
    back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...this.#flipTiming, fill: "both" }).onfinish =
      () => back.remove();
  }

  /** A card that has left the table goes back to the stock. */
  #gather({ element, rect }: Seen, stock: DOMRect): void {
    const copy = this.#find(".effects").appendChild(document.createElement("span"));
    copy.className = element.className;
    copy.append(element.querySelector("svg")?.cloneNode(true) ?? "");
    const path = { translate: [offset(rect), offset(stock)], opacity: [1, 1, 0] };
    copy.animate(path, { ...this.#flipTiming, fill: "both" }).onfinish = () => copy.remove();
  }

  get #flipTiming(): KeyframeAnimationOptions {
    return { duration: FLIP_MS * this.#pace, easing: "ease-out" };
  }

  get #space(): TableSpace {
    return new TableSpace(this.#find(".table"));
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }
}

function offset(to: Point, from: Point = { x: 0, y: 0 }): string {
  return `${to.x - from.x}px ${to.y - from.y}px`;
}
