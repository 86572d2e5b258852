import type { Card } from "@corner-suite/engine";
import type { App } from "../app.ts";
import { localOffset } from "../views/geometry.ts";
import { dropTarget } from "./drop-target.ts";
import { activate, spotOf, takeOver } from "./spots.ts";
import { runFrom } from "./targets.ts";

const DRAG_DISTANCE = 6;
const DOUBLE_TAP_MS = 400;

interface Grip {
  readonly card: Card;
  readonly source: number | undefined;
  readonly down: PointerEvent;
  /** Where the card is held, as fractions of its width and height. */
  readonly x: number;
  readonly y: number;
}

type Gesture = { readonly kind: "idle" } | (Grip & { readonly kind: "pressing" | "dragging" });

const IDLE: Gesture = { kind: "idle" };

/** Turns the mouse, a pen or a finger into taps, double taps and drags. It listens on the table and nowhere else. */
export class Pointer {
  /** The pile on which the dragged card would land. */
  hovered: number | undefined;
  readonly #app: App;
  #gesture = IDLE;
  #lastMove: PointerEvent | null = null;
  #lastTap: { readonly card: Card | undefined; readonly time: number } | null = null;
  #dragEndTime = Number.NEGATIVE_INFINITY;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  /** The cards that follow the pointer. */
  get dragged(): readonly Card[] {
    return this.#gesture.kind === "dragging" ? runFrom(this.#app.position, this.#gesture.card) : [];
  }

  hostUpdated(): void {
    this.#placeLifted();
  }

  hostDisconnected(): void {
    this.cancel();
  }

  cancel(): void {
    if (this.#gesture.kind === "dragging") this.#app.selection.clear();
    this.#gesture = IDLE;
    this.#lastTap = null;
    this.hovered = undefined;
  }

  handleEvent(event: PointerEvent): void {
    if (event.type === "click") this.#tap(event);
    else if (event.type === "pointerdown") this.#press(event);
    else if (this.#gesture.kind === "idle" || event.pointerId !== this.#gesture.down.pointerId) return;
    else if (event.type === "pointermove") this.#move(event, this.#gesture);
    else if (event.type === "pointerup") this.#release(event, this.#gesture);
    else this.cancel();
  }

  #tap(event: MouseEvent): void {
    const spot = spotOf(event.target);
    const { selection } = this.#app;
    // A short drag by touch ends in a click as well.
    if (event.timeStamp - this.#dragEndTime < 50 || !takeOver(this.#app)) return;
    const last = this.#lastTap;
    const isDouble =
      event.detail > 0 && last && last.card === spot?.card && event.timeStamp - last.time < DOUBLE_TAP_MS;
    const wasPicked = selection.card;
    if (!spot) selection.clear();
    else if (isDouble && last.card) selection.placeObviously(wasPicked ?? spot.top ?? last.card);
    else activate(this.#app, spot);
    // A tap that brought a card here, or tried to, is not the first of two.
    const isFirstOfTwo =
      !isDouble && spot?.card && (!wasPicked || spot.element.querySelector(`[data-card="${wasPicked}"]`));
    this.#lastTap = isFirstOfTwo ? { card: spot.card, time: event.timeStamp } : null;
  }

  #press(down: PointerEvent): void {
    this.#dragEndTime = Number.NEGATIVE_INFINITY;
    const element = (down.target as Element).closest<HTMLElement>("[data-spot] [data-card]");
    if (!down.isPrimary || down.button !== 0 || !element || !this.#app.hasGame) return;
    // A finger on a card that cannot move is there to scroll the page.
    if (down.pointerType === "touch" && !element.classList.contains("movable")) return;
    const { left, top, width, height } = element.getBoundingClientRect();
    const grip = { x: (down.clientX - left) / width, y: (down.clientY - top) / height };
    this.#gesture = {
      kind: "pressing",
      card: element.dataset.card as Card,
      source: spotOf(element)?.pileIndex,
      down,
      ...grip,
    };
  }

  #move(event: PointerEvent, gesture: Exclude<Gesture, { kind: "idle" }>): void {
    this.#lastMove = event;
    if (event.buttons === 0) this.cancel();
    else if (gesture.kind === "dragging") {
      const target = this.#targetAt(event, gesture);
      if (target !== this.hovered) this.#app.redraw();
      this.hovered = target;
    } else if (Math.hypot(event.clientX - gesture.down.clientX, event.clientY - gesture.down.clientY) > DRAG_DISTANCE) {
      this.#gesture = IDLE;
      if (!takeOver(this.#app)) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      if (this.#app.selection.pick(gesture.card)) this.#gesture = { ...gesture, kind: "dragging" };
    }
  }

  #release(event: PointerEvent, gesture: Exclude<Gesture, { kind: "idle" }>): void {
    if (gesture.kind === "pressing") {
      this.#gesture = IDLE;
      return;
    }
    this.#lastMove = event;
    this.#dragEndTime = event.timeStamp;
    const target = this.#targetAt(event, gesture);
    const isWobble =
      Math.hypot(event.clientX - gesture.down.clientX, event.clientY - gesture.down.clientY) < 3 * DRAG_DISTANCE;
    if (target !== undefined) this.#app.selection.dropOn(target, gesture.card);
    // An unsteady tap leaves the card picked up.
    else if (isWobble) this.#gesture = IDLE;
    this.cancel();
    this.#app.redraw();
  }

  #targetAt(event: PointerEvent, { source }: Grip): number | undefined {
    const piles = [...this.#app.host.renderRoot.querySelectorAll(".pile")].map((pile) => pile.getBoundingClientRect());
    const card = this.#placeLifted()?.firstElementChild?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    return dropTarget(piles, card, event, this.#app.selection.targets, source);
  }

  #placeLifted(): HTMLElement | null {
    const lifted = this.#app.host.renderRoot.querySelector<HTMLElement>(".lifted");
    if (!lifted?.parentElement || !this.#lastMove || this.#gesture.kind !== "dragging") return null;
    const table = lifted.parentElement;
    const { left, top } = table.getBoundingClientRect();
    const [x, y] = localOffset(table, this.#lastMove.clientX - left, this.#lastMove.clientY - top);
    const card = lifted.firstElementChild as HTMLElement;
    lifted.style.translate = `${x - this.#gesture.x * card.offsetWidth}px ${y - this.#gesture.y * card.offsetHeight}px`;
    return lifted;
  }
}
