import { CornerSuiteError } from "@corner-suite/engine/errors";
import { fail } from "../state/notices.ts";
import type { Play } from "../state/play.ts";
import { EMPTY_PROFILE } from "../state/statistics.ts";
import type { Store } from "../state/store.ts";
import { parsePlay, parseState, type SavedState, stringifyState } from "./saved-state.ts";

const NO_STORAGE = "The browser's storage is full or blocked, so this game is not kept.";

/** Keeps the game, the settings and the statistics in `localStorage`, once it has a key. */
export class Keeper {
  readonly #store: Store;
  #key: string | undefined;
  /** The text that was last read or written, by which another tab's writing shows. */
  #text: string | null = null;
  #game: unknown = null;
  #isReading = false;
  #holdsNewer = false;
  #hasWarned = false;

  constructor(store: Store) {
    this.#store = store;
    const write = (): void => this.#write();
    store.catchUp = () => this.#read();
    store.watch((state) => state.game?.play, write);
    store.watch((state) => state.profile, write);
  }

  /** Switches to a key, and gives the game that is stored there. Gives null if the key is the one in use. */
  open(key: string | undefined): Play | null {
    if (key === this.#key) return null;
    this.#key = undefined;
    this.#take({ ...EMPTY_PROFILE, game: null });
    this.#key = key;
    this.#text = null;
    this.#holdsNewer = false;
    return this.#read();
  }

  #write(): void {
    if (this.#holdsNewer || this.#isReading) return;
    const { profile, game } = this.#store.state;
    this.#game = game?.play ?? this.#game;
    this.#withStorage((storage, key) => {
      const text = stringifyState({ ...profile, game: this.#game });
      storage.setItem(key, text);
      this.#text = text;
    });
  }

  #read(): Play | null {
    const text = this.#withStorage((storage, key) => storage.getItem(key));
    if (!text || text === this.#text) return null;
    this.#text = text;
    try {
      this.#take(parseState(text));
      return this.#game ? parsePlay(this.#game) : null;
    } catch (error) {
      this.#holdsNewer = (error as CornerSuiteError).code?.startsWith("newer-");
      if (!this.#holdsNewer) this.#withStorage((storage, key) => storage.setItem(`${key}.damaged`, text));
      this.#store.apply((state) => fail(state, error));
      return null;
    }
  }

  #take({ game, ...profile }: SavedState): void {
    this.#game = game;
    this.#isReading = true;
    this.#store.apply((state) => ({ ...state, profile }));
    this.#isReading = false;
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
