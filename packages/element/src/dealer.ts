import type { LitElement } from "lit";
import type { PropertyName } from "./attributes.ts";
import { dealAsAsked, keepOwnGame } from "./state/dealing.ts";
import { isReady, isWatched, NEW_MOMENT } from "./state/state.ts";
import type { Store } from "./state/store.ts";
import { Keeper } from "./storage/keeper.ts";

/** The browser tells only other tabs of a write, so the elements of one page tell each other. */
const STORED = "corner-suite-stored";
/** A page that comes back from the browser's history has heard nothing meanwhile. */
const NEWS = ["storage", "pageshow", STORED];
/** A modal dialog takes the focus as it opens. */
const SIGHT = ["visibilitychange", "focusin", "close"];

/** Deals when the attributes have changed, follows what others store, and says when the game is on the table. */
export class Dealer {
  ready!: Promise<void>;
  readonly #host: LitElement;
  readonly #store: Store;
  readonly #keeper: Keeper;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #document: Document | undefined;
  /** Whether the next deal may be a stored game. */
  #isFirstLook = true;
  /** Whether anything but the mode has changed since the last deal. */
  #asksForAnother = true;
  /** The record of the last deal. */
  #dealt: unknown;

  constructor(host: LitElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.#keeper = new Keeper(store, () => queueMicrotask(() => dispatchEvent(new Event(STORED))));
    let resolve: () => void;
    const wait = (): void => {
      this.ready = new Promise((done) => {
        resolve = done;
      });
    };
    wait();
    store.watch(isReady, () => (isReady(store.state) ? resolve() : wait()));
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.hasAttribute("storage-key")) for (const type of NEWS) addEventListener(type, this.#keeper.read);
    this.#document = this.#host.ownerDocument;
    for (const type of SIGHT) this.#document.addEventListener(type, this.#noteVisibility, true);
    this.#noteVisibility();
    // A task later, so that attributes that are set together give one deal, and listeners can be added first.
    if (this.#store.state.isStale) this.#timer ??= setTimeout(() => this.#deal());
  }

  hostDisconnected(): void {
    for (const type of NEWS) removeEventListener(type, this.#keeper.read);
    for (const type of SIGHT) this.#document?.removeEventListener(type, this.#noteVisibility, true);
    this.#noteVisibility();
  }

  /** Setting an attribute to the value that it has deals again only if the table has since moved away from it. */
  attributeSet(name: PropertyName, isSame: boolean): void {
    if (isSame && !this.#hasMovedAway(name)) return;
    this.#asksForAnother ||= name !== "mode";
    this.#store.apply((state) => ({ ...state, ...NEW_MOMENT, line: null, isStale: true }));
    if (this.#host.isConnected) this.hostConnected();
  }

  /** Reads what is stored under the key, if that is new. A diagram or a replay leaves the storage alone. */
  openStorage(): void {
    const { state } = this.#store;
    if (!isWatched(state) && this.#keeper.open(state.attributes.storageKey)) this.#isFirstLook = true;
    this.#keeper.read();
  }

  #hasMovedAway(name: PropertyName): boolean {
    const { game, allows, attributes } = this.#store.state;
    if (!game || name === "mode" || name === "storageKey") return false;
    const { record } = game.play;
    if (!allows) return name === "link" && record !== this.#dealt;
    return !allows(game.play) || (name === "moves" && record.moves.join(" ") !== (attributes.moves ?? ""));
  }

  readonly #noteVisibility = (): void => {
    const isHidden = !this.#host.isConnected || this.#host.ownerDocument.hidden || isBehindDialog(this.#host);
    if (isHidden === this.#store.state.isHidden) return;
    const note = (): void => this.#store.apply((state) => ({ ...state, isHidden }));
    if (isHidden) this.#keeper.withoutUndoingOthers(note);
    else note();
  };

  #deal(): void {
    this.#store.apply((state) => ({ ...state, problem: null }));
    this.openStorage();
    const [isFirstLook, asksForAnother] = [this.#isFirstLook, this.#asksForAnother];
    this.#timer = undefined;
    this.#isFirstLook = this.#asksForAnother = false;
    this.#store.apply((stale) => {
      const state = { ...stale, isStale: false };
      return (!asksForAnother && keepOwnGame(state)) || dealAsAsked(state, state.attributes, isFirstLook);
    });
    this.#dealt = this.#store.state.game?.play.record;
  }
}

/** Whether the page has a modal dialog open, and the element is not in one. */
function isBehindDialog(element: Element): boolean {
  const root = element.getRootNode() as ShadowRoot;
  return !element.closest("dialog") && (root.host ? isBehindDialog(root.host) : !!root.querySelector("dialog:modal"));
}
