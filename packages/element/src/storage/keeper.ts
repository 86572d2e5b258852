import { CornerSuiteError } from "@corner-suite/engine/errors";
import { emit, fail } from "../state/notices.ts";
import { type Memory, takeIn } from "../state/sharing.ts";
import type { State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { exportText, isNewer, NOTHING, parseState, stringifyState } from "./saved-state.ts";

const NO_STORAGE = "The browser's storage is full or blocked, so this game is not kept.";

/**
 * Keeps the recent games, the settings and the statistics in `localStorage`, once it has a key. Tabs cannot lock it, so
 * two may write at once. Each therefore merges what it reads with what it has, and writes back whatever was missing.
 */
export class Keeper {
  readonly #store: Store;
  readonly #stored: () => void;
  #key: string | undefined;
  /** The text that was last read or written, by which another tab's writing shows. */
  #text: string | null = null;
  /** What was last written, and the export that the page was last told of. */
  #saved = NOTHING;
  #exported = stringifyState(NOTHING);
  /** The name of this browser's totals, for when a tab of an earlier release writes them again. */
  #browser: string | undefined;
  #holdsNewer = false;
  #hasWarned = false;

  /** `stored` is called after each write. */
  constructor(store: Store, stored: () => void) {
    this.#store = store;
    this.#stored = stored;
    store.catchUp = this.read;
    store.watch(
      (state) => state.recent,
      () => this.#save(),
    );
    store.watch(
      (state) => state.profile,
      () => this.#save(),
    );
  }

  /** Switches to a key, and reads what is stored there. False if the key is the one in use. */
  open(key: string | undefined): boolean {
    if (key === this.#key) return false;
    const isLeaving = this.#key !== undefined;
    this.#key = this.#browser = undefined;
    if (isLeaving) this.#takeQuietly(() => NOTHING);
    this.#key = key;
    this.#text = null;
    this.#holdsNewer = false;
    this.read();
    return true;
  }

  /** A `storage` event brings another tab's text, which counts even if this tab has written over it since. */
  readonly read = (event?: Partial<StorageEvent>): void => {
    const text = this.#withStorage((storage, key) => storage.getItem(key));
    if (text && text !== this.#text) {
      this.#text = text;
      this.#take(text);
    }
    if (event?.newValue && event.key === this.#key && event.newValue !== text && !this.#holdsNewer)
      this.#take(event.newValue);
  };

  /** A page that clears or replaces what is stored, and then reloads, must not find this element's last word there. */
  withoutUndoingOthers(act: () => void): void {
    const key = this.#key;
    if (this.#withStorage((storage, name) => storage.getItem(name)) !== this.#text) this.#key = undefined;
    act();
    this.#key = key;
  }

  #take(text: string): void {
    const stored = parseState(text, this.#browser);
    const error = stored.errors.find(isNewer) ?? stored.errors[0];
    this.#holdsNewer = stored.errors.some(isNewer);
    this.#browser ??= [...stored.profile.totals.keys()][0]?.split(" ")[0];
    if (error && !this.#holdsNewer) this.#withStorage((storage, key) => storage.setItem(`${key}.damaged`, text));
    this.#takeQuietly((state) => takeIn(error ? fail(state, error) : state, stored));
  }

  /** What comes from the storage is no news to the page: the tab that wrote it has told its own. */
  #takeQuietly(change: (state: State) => Partial<State>): void {
    this.#store.apply((state) => {
      const next = { ...state, ...change(state) };
      if (exportText(state) === this.#exported) this.#exported = exportText(next);
      return next;
    });
  }

  #save(): void {
    const { profile, recent } = this.#store.state;
    if (profile === this.#saved.profile && recent === this.#saved.recent) return;
    this.#saved = { profile, recent };
    if (!this.#holdsNewer) this.#withStorage((storage, key) => this.#put(storage, key, this.#saved));
    // One event will do for all that is done at one stroke.
    queueMicrotask(() => this.#tellPage());
  }

  #tellPage(): void {
    const exported = exportText(this.#store.state);
    if (exported === this.#exported) return;
    this.#exported = exported;
    this.#store.apply((state) => emit(state, { type: "game-save", detail: {} }));
  }

  /** Where room is short, the older games give way. */
  #put(storage: Storage, key: string, memory: Memory): void {
    const text = stringifyState(memory);
    if (text === this.#text) return;
    try {
      storage.setItem(key, text);
      this.#text = text;
      this.#stored();
    } catch (error) {
      if (memory.recent.length < 2) throw error;
      this.#put(storage, key, { ...memory, recent: memory.recent.slice(0, -1) });
    }
  }

  #withStorage<Result>(use: (storage: Storage, key: string) => Result): Result | null {
    try {
      return this.#key ? use(localStorage, this.#key) : null;
    } catch {
      if (this.#hasWarned) return null;
      this.#hasWarned = true;
      this.#store.apply((state) => fail(state, new CornerSuiteError("no-storage", NO_STORAGE)));
      return null;
    }
  }
}
