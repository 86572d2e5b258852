import type { LitElement } from "lit";
import type { Store } from "../state/store.ts";
import { celebrate } from "./celebration.ts";
import { localOffset } from "./geometry.ts";

const GLIDE = { duration: 220, easing: "cubic-bezier(.2,.7,.3,1)" };
const FLIP = { duration: 300, easing: "ease-out" };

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
  #before: Map<string, Seen> | null = null;
  #isWon = false;
  #celebration: Animation[] = [];

  constructor(host: LitElement, store: Store) {
    this.#host = host;
    const calm = (): void => {
      this.#isWon = false;
      for (const animation of this.#celebration.splice(0)) animation.finish();
    };
    store.watch((state) => state.game?.position, calm);
    store.listen(({ events }) => {
      const hasWon = events.some((event) => event.type === "game-end" && event.detail.result === "won");
      this.#isWon ||= hasWon && store.state.game?.snapshot.status === "won";
    });
    host.addController(this);
  }

  hostUpdate(): void {
    const isStill = !this.#host.offsetWidth || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#before = isStill || !this.#host.hasUpdated ? null : this.#look();
  }

  hostUpdated(): void {
    const before = this.#before;
    if (before) {
      const after = this.#look();
      const stock = this.#find(".stock .card").getBoundingClientRect();
      for (const [card, now] of after) {
        const then = before.get(card);
        if (!then) this.#flip(now, stock);
        else if (then.place !== now.place && now.place !== "lifted") this.#glide(now, then.rect);
      }
      for (const [card, then] of before) if (!after.has(card)) this.#gather(then, stock);
      if (this.#isWon) this.#celebration = celebrate(this.#find(".table"), this.#find(".effects"));
    }
    this.#isWon = false;
  }

  /** A dragged card is seen twice, and the lifted one, which comes later, counts. */
  #look(): Map<string, Seen> {
    const elements = [...this.#host.renderRoot.querySelectorAll<HTMLElement>("[data-card]")];
    return new Map(
      elements.map((element) => {
        const place = element.closest<HTMLElement>("[data-spot]")?.dataset.spot ?? "lifted";
        return [element.dataset.card as string, { element, place, rect: element.getBoundingClientRect() }];
      }),
    );
  }

  #glide({ element, rect }: Seen, from: DOMRect): void {
    element.animate({ translate: [this.#offset(from, rect), "0 0"], zIndex: [5, 5] }, GLIDE);
  }

  #flip({ element, rect }: Seen, stock: DOMRect): void {
    const path = { translate: [this.#offset(stock, rect), "0 0"], scale: ["-1 1", "0 1.1", "1 1"], zIndex: [5, 5] };
    // While the card is over the stock, a click there is still meant for the stock.
    element.animate({ ...path, pointerEvents: ["none", "none", "auto"] }, FLIP);
    const back = element.appendChild(this.#find(".back").cloneNode(true) as Element);
    back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...FLIP, fill: "both" }).onfinish = () =>
      back.remove();
  }

  /** A card that has left the table goes back to the stock. */
  #gather({ element, rect }: Seen, stock: DOMRect): void {
    const effects = this.#find(".effects");
    const origin = effects.getBoundingClientRect();
    const copy = effects.appendChild(document.createElement("span"));
    copy.className = element.className;
    copy.append(element.querySelector("svg")?.cloneNode(true) ?? "");
    const path = { translate: [this.#offset(rect, origin), this.#offset(stock, origin)], opacity: [1, 1, 0] };
    copy.animate(path, { ...FLIP, fill: "both" }).onfinish = () => copy.remove();
  }

  #offset(to: DOMRect, from: DOMRect): string {
    const [x, y] = localOffset(this.#find(".table"), to.left - from.left, to.top - from.top);
    return `${x}px ${y}px`;
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }
}
