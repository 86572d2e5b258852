import type { Card, Position } from "@corner-suite/engine";
import type { LitElement } from "lit";
import { byPlayer, shownState } from "../state/input.ts";
import { choosePile, dropOn, letGo, pick, pickedCard, pickedTargets, placeObviously } from "../state/interaction.ts";
import { type Change, type Interaction, isWatched, type State, tableOf } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { type Point, TableSpace } from "../views/geometry.ts";
import { dropTarget } from "./drop-target.ts";
import { activate, type Spot, spotOf } from "./spots.ts";

const DRAG_DISTANCE = 6;
const DOUBLE_TAP_MS = 400;

/** A press on a card. Whether it has become a drag is in the state. */
interface Grip {
  readonly card: Card;
  readonly source: number | undefined;
  readonly down: PointerEvent;
  readonly element: HTMLElement;
}

/** Turns the mouse, a pen or a finger into taps, double taps and drags. It listens on the table and nowhere else. */
export class Pointer {
  readonly #host: LitElement;
  readonly #store: Store;
  #grip: Grip | null = null;
  /** Where the dragged card is held, as fractions of its width and height. */
  #hold: Point = { x: 0, y: 0 };
  #lastMove: PointerEvent | null = null;
  #lastTap: { readonly card: Card | undefined; readonly time: number } | null = null;
  #lastDraw: { readonly position: Position; readonly time: number } | null = null;
  #dragEndTime = Number.NEGATIVE_INFINITY;
  /** Whether the press of another button has just cancelled a drag. */
  #isInterrupted = false;

  constructor(host: LitElement, store: Store) {
    this.#host = host;
    this.#store = store;
    const forget = (): void => {
      this.#grip = this.#lastTap = null;
    };
    store.watch(() => this.#state.game?.position, forget);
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
    if (isWatched(this.#state)) return;
    if (event.type === "click") this.#tap(event);
    else if (event.type === "pointerdown") this.#press(event);
    else if (event.type === "touchmove" || event.type === "contextmenu") this.#claim(event);
    else if (event.pointerId !== grip?.down.pointerId) return;
    else if (event.type === "pointermove" && event.buttons === 1) this.#move(event, grip);
    else if (event.type === "pointerup" && this.#isDragging) this.#release(event, grip);
    else {
      this.#isInterrupted = event.buttons > 1;
      this.#cancel();
    }
  }

  get #state(): State {
    return shownState(this.#store.state);
  }

  get #isDragging(): boolean {
    return this.#state.interaction.kind === "dragging";
  }

  #act(change: Change): void {
    this.#store.apply(byPlayer(change));
  }

  #amend(change: Partial<Interaction>): void {
    this.#act((state) => ({ ...state, interaction: { ...state.interaction, ...change } }));
  }

  #cancel(): void {
    if (this.#isDragging) this.#act(letGo);
    this.#grip = null;
  }

  /** A drag is no gesture of the browser's, which would open its menu, or swallow the next tap to stop a fling. */
  #claim(event: Event): void {
    if ((this.#grip || this.#isInterrupted) && event.cancelable) event.preventDefault();
    this.#isInterrupted = false;
  }

  #tap(event: MouseEvent): void {
    // A short drag by touch ends in a click as well.
    if (event.timeStamp - this.#dragEndTime < 50) return;
    const spot = spotOf(event);
    if (spot?.name === "stock") this.#tapStock(event, spot);
    else this.#tapCard(event, spot);
  }

  /** Two clicks in one draw one card. Not every browser counts a finger's taps, so the time counts too. */
  #tapStock({ detail, timeStamp }: MouseEvent, stock: Spot): void {
    const [position, last] = [tableOf(this.#state), this.#lastDraw];
    const isSoon = last && detail > 0 && position.drawn && timeStamp - last.time < DOUBLE_TAP_MS;
    if (last?.position === position && (detail === 2 || isSoon)) return;
    this.#act((state) => activate(state, stock));
    this.#lastDraw = { position: tableOf(this.#state), time: timeStamp };
  }

  #tapCard(event: MouseEvent, spot: Spot | null): void {
    const last = this.#lastTap;
    const first = event.detail > 0 && last && event.timeStamp - last.time < DOUBLE_TAP_MS ? last.card : undefined;
    const isDouble = first && first === spot?.card;
    const wasPicked = pickedCard(this.#state);
    const holds = (card: Card | null): unknown => spot?.element.querySelector(`[data-card="${card}"]`);
    const wasHere = holds(wasPicked);
    if (!spot) this.#act(letGo);
    else
      this.#act((state) => (isDouble ? placeObviously(state, wasPicked ?? spot.top ?? first) : activate(state, spot)));
    // A tap that brought a card here, or tried to, is not the first of two.
    const isFirstOfTwo = !isDouble && spot && (!wasPicked || wasHere || holds(pickedCard(this.#state)));
    this.#lastTap = isFirstOfTwo ? { card: spot.card, time: event.timeStamp } : null;
  }

  #press(down: PointerEvent): void {
    this.#dragEndTime = Number.NEGATIVE_INFINITY;
    this.#isInterrupted = false;
    const element = (down.target as Element).closest<HTMLElement>("[data-spot] [data-card]");
    if (!down.isPrimary || down.button !== 0 || !element) return;
    // A finger on a card that cannot move is there to scroll the page.
    if (down.pointerType === "touch" && !element.classList.contains("movable")) return;
    this.#grip = { card: element.dataset.card as Card, source: spotOf(down)?.pileIndex, down, element };
  }

  #move(event: PointerEvent, grip: Grip): void {
    this.#lastMove = event;
    if (this.#isDragging) {
      const hovered = this.#targetAt(event, grip);
      if (hovered !== this.#state.interaction.hovered) this.#amend({ hovered });
    } else if (distance(event, grip) > DRAG_DISTANCE) {
      const space = this.#space;
      const [point, box] = [space.pointOf(grip.down), space.boxOf(grip.element)];
      this.#hold = { x: (point.x - box.x) / box.width, y: (point.y - box.y) / box.height };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#act((state) => pick(state, grip.card, "dragging"));
      this.#grip = this.#isDragging ? grip : null;
    }
  }

  #release(event: PointerEvent, grip: Grip): void {
    this.#lastMove = event;
    this.#dragEndTime = event.timeStamp;
    const target = this.#targetAt(event, grip);
    // A pleat is too thin to aim at, so it stands for whichever card of its pile fits.
    const isFolded = grip.element.classList.contains("folded");
    if (target !== undefined)
      this.#act((state) => (isFolded ? choosePile(state, target) : dropOn(state, target, grip.card)));
    // An unsteady tap leaves the card picked up.
    else if (distance(event, grip) < 3 * DRAG_DISTANCE) this.#amend({ kind: "picked", hovered: undefined });
    this.#cancel();
  }

  #targetAt(event: PointerEvent, { source }: Grip): number | undefined {
    const space = this.#space;
    const piles = [...this.#host.renderRoot.querySelectorAll<HTMLElement>(".pile")].map((pile) => space.boxOf(pile));
    const lifted = this.#placeLifted();
    const card = lifted ? space.boxOf(lifted) : new DOMRect(0, 0, 1, 1);
    return dropTarget(piles, card, space.pointOf(event), pickedTargets(this.#state), source);
  }

  /** Moves the lifted cards under the pointer, and gives the first of them. */
  #placeLifted(): HTMLElement | null {
    const card = this.#host.renderRoot.querySelector<HTMLElement>(".lifted .card");
    if (!card?.parentElement || !this.#lastMove || !this.#grip) return null;
    const { x, y } = this.#space.pointOf(this.#lastMove);
    const hold = this.#hold;
    card.parentElement.style.translate = `${x - hold.x * card.offsetWidth}px ${y - hold.y * card.offsetHeight}px`;
    return card;
  }

  get #space(): TableSpace {
    return new TableSpace(this.#host.renderRoot.querySelector(".table") as HTMLElement);
  }
}

function distance({ clientX, clientY }: PointerEvent, { down }: Grip): number {
  return Math.hypot(clientX - down.clientX, clientY - down.clientY);
}
