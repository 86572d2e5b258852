import type { LitElement } from "lit";
import { DEAL_ATTRIBUTES } from "./state/deal-request.ts";
import { dealAsAsked } from "./state/dealing.ts";
import { isReady, NEW_MOMENT } from "./state/state.ts";
import type { Store } from "./state/store.ts";
import { Keeper } from "./storage/keeper.ts";

/** Deals when the attributes have changed, and says when the game is on the table. */
export class Dealer {
  ready!: Promise<void>;
  readonly #host: LitElement;
  readonly #store: Store;
  readonly #keeper: Keeper;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.#keeper = new Keeper(store);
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
    // A task later, so that attributes that are set together give one deal, and listeners can be added first.
    if (this.#store.state.isStale) this.#timer ??= setTimeout(() => this.#deal());
  }

  attributesChanged(): void {
    this.#store.apply((state) => ({ ...state, ...NEW_MOMENT, line: null, isStale: true }));
    if (this.#host.isConnected) this.hostConnected();
  }

  #deal(): void {
    const read = (name: string): string | undefined => this.#host.getAttribute(name) || undefined;
    this.#store.apply((state) => ({ ...state, problem: null }));
    const stored = this.#keeper.open(read("storage-key"));
    const options = Object.fromEntries(DEAL_ATTRIBUTES.map((name) => [name, read(name)]));
    this.#timer = undefined;
    this.#store.apply((state) => dealAsAsked({ ...state, isStale: false }, options, stored));
  }
}
