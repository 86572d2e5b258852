import type { LitElement } from "lit";
import { DEAL_ATTRIBUTES } from "./state/deal-request.ts";
import { dealAsAsked } from "./state/dealing.ts";
import { isReady, NEW_MOMENT } from "./state/state.ts";
import type { Store } from "./state/store.ts";
import { Keeper } from "./storage/keeper.ts";

/** The browser tells only other tabs of a write, so the elements of one page tell each other. */
const STORED = "corner-suite-stored";
/** A page that comes back from the browser's history has heard nothing meanwhile. */
const NEWS = ["storage", "pageshow", STORED];

/** Deals when the attributes have changed, follows what others store, and says when the game is on the table. */
export class Dealer {
  ready!: Promise<void>;
  readonly #host: LitElement;
  readonly #store: Store;
  readonly #keeper: Keeper;
  #timer: ReturnType<typeof setTimeout> | undefined;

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
    this.#keeper.read();
    // A task later, so that attributes that are set together give one deal, and listeners can be added first.
    if (this.#store.state.isStale) this.#timer ??= setTimeout(() => this.#deal());
  }

  hostDisconnected(): void {
    for (const type of NEWS) removeEventListener(type, this.#keeper.read);
  }

  attributesChanged(): void {
    this.#store.apply((state) => ({ ...state, ...NEW_MOMENT, line: null, isStale: true }));
    if (this.#host.isConnected) this.hostConnected();
  }

  #deal(): void {
    const read = (name: string): string | undefined => this.#host.getAttribute(name) || undefined;
    this.#store.apply((state) => ({ ...state, problem: null }));
    const isFirstLook = this.#keeper.open(read("storage-key"));
    const options = Object.fromEntries(DEAL_ATTRIBUTES.map((name) => [name, read(name)]));
    this.#timer = undefined;
    this.#store.apply((state) => dealAsAsked({ ...state, isStale: false }, options, isFirstLook));
  }
}
