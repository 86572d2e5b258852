import { CornerSuiteError } from "@corner-suite/engine/errors";
import type { Play } from "../game/play.ts";
import { EMPTY_STATE, parsePlay, parseState, type SavedState, stringifyState } from "./saved-state.ts";

/** Keeps the game, the settings and the statistics: in memory, and in `localStorage` once it has a key. */
export class Store {
  state: SavedState = EMPTY_STATE;
  readonly #fail: (error: unknown) => void;
  #key: string | null = null;
  /** The text that `state` was read from or written as, by which another tab's writing shows. */
  #text: string | null = null;
  #holdsNewer = false;
  #hasWarned = false;

  constructor(fail: (error: unknown) => void) {
    this.#fail = fail;
  }

  /** Switches to a key, and gives the game that is stored there. Gives null if the key is the one in use. */
  open(key: string | null): Play | null {
    if ((key || null) === this.#key) return null;
    this.#key = key || null;
    this.state = EMPTY_STATE;
    this.#text = null;
    this.#holdsNewer = false;
    return this.#read();
  }

  /** The change is made to what is stored now, so that two tabs add to the same statistics. */
  update(change: (state: SavedState) => Partial<SavedState>): void {
    this.#read();
    this.state = { ...this.state, ...change(this.state) };
    if (this.#holdsNewer) return;
    this.#withStorage((storage, key) => {
      const text = stringifyState(this.state);
      storage.setItem(key, text);
      this.#text = text;
    });
  }

  #read(): Play | null {
    const text = this.#withStorage((storage, key) => storage.getItem(key));
    if (!text || text === this.#text) return null;
    this.#text = text;
    try {
      this.state = parseState(text);
      return this.state.game ? parsePlay(this.state.game) : null;
    } catch (error) {
      this.#holdsNewer = (error as CornerSuiteError).code?.startsWith("newer-");
      if (!this.#holdsNewer) this.#withStorage((storage, key) => storage.setItem(`${key}.damaged`, text));
      this.#fail(error);
      return null;
    }
  }

  #withStorage<Result>(use: (storage: Storage, key: string) => Result): Result | null {
    try {
      return this.#key === null ? null : use(localStorage, this.#key);
    } catch {
      if (this.#hasWarned) return null;
      this.#hasWarned = true;
      this.#fail(
        new CornerSuiteError("no-storage", "The browser's storage is full or blocked, so this game is not kept."),
      );
      return null;
    }
  }
}
