import type { Card } from "@corner-suite/engine";
import type { LitElement } from "lit";
import { gate } from "../state/actions.ts";
import { dropOn, pick, pickedCard, pickedTargets, placeObviously, putBack } from "../state/interaction.ts";
import type { Change, Interaction } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { localOffset } from "../views/geometry.ts";
import { dropTarget } from "./drop-target.ts";
import { activate, spotOf } from "./spots.ts";

const DRAG_DISTANCE = 6;
const DOUBLE_TAP_MS = 400;

/** A press on a card. Whether it has become a drag is in the state. */
interface Grip {
  readonly card: Card;
  readonly source: number | undefined;
  readonly down: PointerEvent;
  /** Where the card is held, as fractions of its width and height. */
  readonly x: number;
  readonly y: number;
}

/** Turns the mouse, a pen or a finger into taps, double taps and drags. It listens on the table and nowhere else. */
export class Pointer {
  readonly #host: LitElement;
  readonly #store: Store;
  #grip: Grip | null = null;
  #lastMove: PointerEvent | null = null;
  #lastTap: { readonly card: Card | undefined; readonly time: number } | null = null;
  #dragEndTime = Number.NEGATIVE_INFINITY;

  constructor(host: LitElement, store: Store) {
    this.#host = host;
    this.#store = store;
    const forget = (): void => {
      this.#grip = this.#lastTap = null;
    };
    store.watch((state) => state.game?.position, forget);
    store.watch(
      () => this.#isDragging,
      () => this.#isDragging || forget(),
    );
    host.addController(this);
  }

  hostUpdated(): void {
    this.#placeLifted();
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  handleEvent(event: PointerEvent): void {
    const grip = this.#grip;
    if (event.type === "click") this.#tap(event);
    else if (event.type === "pointerdown") this.#press(event);
    else if (event.pointerId !== grip?.down.pointerId) return;
    else if (event.type === "pointermove" && event.buttons !== 0) this.#move(event, grip);
    else if (event.type === "pointerup" && this.#isDragging) this.#release(event, grip);
    else this.#cancel();
  }

  get #isDragging(): boolean {
    return this.#store.state.interaction.kind === "dragging";
  }

  #act(change: Change): void {
    this.#store.apply(gate(change));
  }

  #amend(change: Partial<Interaction>): void {
    this.#act((state) => ({ ...state, interaction: { ...state.interaction, ...change } }));
  }

  #cancel(): void {
    if (this.#isDragging) this.#act(putBack);
    this.#grip = null;
  }

  #tap(event: MouseEvent): void {
    // A short drag by touch ends in a click as well.
    if (event.timeStamp - this.#dragEndTime < 50) return;
    const spot = spotOf(event.target);
    const last = this.#lastTap;
    const first = event.detail > 0 && last && event.timeStamp - last.time < DOUBLE_TAP_MS ? last.card : undefined;
    const isDouble = first && first === spot?.card;
    const wasPicked = pickedCard(this.#store.state);
    if (!spot) this.#act(putBack);
    else
      this.#act((state) => (isDouble ? placeObviously(state, wasPicked ?? spot.top ?? first) : activate(state, spot)));
    // A tap that brought a card here, or tried to, is not the first of two.
    const isFirstOfTwo = !isDouble && spot && (!wasPicked || spot.element.querySelector(`[data-card="${wasPicked}"]`));
    this.#lastTap = isFirstOfTwo ? { card: spot.card, time: event.timeStamp } : null;
  }

  #press(down: PointerEvent): void {
    this.#dragEndTime = Number.NEGATIVE_INFINITY;
    const element = (down.target as Element).closest<HTMLElement>("[data-spot] [data-card]");
    if (!down.isPrimary || down.button !== 0 || !element) return;
    // A finger on a card that cannot move is there to scroll the page.
    if (down.pointerType === "touch" && !element.classList.contains("movable")) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [(down.clientX - left) / width, (down.clientY - top) / height];
    this.#grip = { card: element.dataset.card as Card, source: spotOf(element)?.pileIndex, down, x, y };
  }

  #move(event: PointerEvent, grip: Grip): void {
    this.#lastMove = event;
    if (this.#isDragging) {
      const hovered = this.#targetAt(event, grip);
      if (hovered !== this.#store.state.interaction.hovered) this.#amend({ hovered });
    } else if (distance(event, grip) > DRAG_DISTANCE) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#act((state) => pick(state, grip.card, "dragging"));
      this.#grip = this.#isDragging ? grip : null;
    }
  }

  #release(event: PointerEvent, grip: Grip): void {
    this.#lastMove = event;
    this.#dragEndTime = event.timeStamp;
    const target = this.#targetAt(event, grip);
    if (target !== undefined) this.#act((state) => dropOn(state, target, grip.card));
    // An unsteady tap leaves the card picked up.
    else if (distance(event, grip) < 3 * DRAG_DISTANCE) this.#amend({ kind: "picked", hovered: undefined });
    this.#cancel();
  }

  #targetAt(event: PointerEvent, { source }: Grip): number | undefined {
    const piles = [...this.#host.renderRoot.querySelectorAll(".pile")].map((pile) => pile.getBoundingClientRect());
    const card = this.#placeLifted()?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return dropTarget(piles, card, event, pickedTargets(this.#store.state), source);
  }

  /** Moves the lifted cards under the pointer, and gives the first of them. */
  #placeLifted(): HTMLElement | null {
    const card = this.#host.renderRoot.querySelector<HTMLElement>(".lifted .card");
    const table = card?.closest<HTMLElement>(".table");
    if (!card?.parentElement || !table || !this.#lastMove || !this.#grip) return null;
    const { left, top } = table.getBoundingClientRect();
    const [x, y] = localOffset(table, this.#lastMove.clientX - left, this.#lastMove.clientY - top);
    card.parentElement.style.translate = `${x - this.#grip.x * card.offsetWidth}px ${y - this.#grip.y * card.offsetHeight}px`;
    return card;
  }
}

function distance({ clientX, clientY }: PointerEvent, { down }: Grip): number {
  return Math.hypot(clientX - down.clientX, clientY - down.clientY);
}
