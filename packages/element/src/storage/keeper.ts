import { CornerSuiteError } from "@corner-suite/engine/errors";
import { fail } from "../state/notices.ts";
import { timeAfter } from "../state/recent.ts";
import { takeGames } from "../state/sharing.ts";
import { EMPTY_PROFILE } from "../state/statistics.ts";
import type { Store } from "../state/store.ts";
import { parseState, type SavedState, stringifyState } from "./saved-state.ts";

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
  /** The profile and the games as the storage has them. */
  #saved: SavedState = { profile: EMPTY_PROFILE, time: 0, games: [] };
  #holdsNewer = false;
  #hasWarned = false;

  /** `stored` is called after each write. */
  constructor(store: Store, stored: () => void) {
    this.#store = store;
    this.#stored = stored;
    const write = (): void => this.#write();
    store.catchUp = this.read;
    store.watch((state) => state.recent, write);
    store.watch((state) => state.profile, write);
  }

  /** Switches to a key, and reads what is stored there. False if the key is the one in use. */
  open(key: string | undefined): boolean {
    if (key === this.#key) return false;
    this.#key = undefined;
    this.#store.apply((state) => ({ ...state, profile: EMPTY_PROFILE, recent: [] }));
    this.#saved = { profile: EMPTY_PROFILE, time: 0, games: [] };
    this.#key = key;
    this.#text = null;
    this.#holdsNewer = false;
    this.read();
    return true;
  }

  readonly read = (): void => {
    const text = this.#withStorage((storage, key) => storage.getItem(key));
    if (!text || text === this.#text) return;
    this.#text = text;
    try {
      const { errors, ...stored } = parseState(text);
      this.#holdsNewer = false;
      if (errors.length > 0) this.#refuse(text, errors.find(isNewer) ?? errors[0]);
      this.#merge(stored);
    } catch (error) {
      this.#refuse(text, error as CornerSuiteError);
    }
  };

  #merge(stored: SavedState): void {
    const { profile, time } = stored.time < this.#saved.time ? this.#saved : stored;
    this.#saved = { ...stored, profile, time };
    this.#store.apply((state) => takeGames({ ...state, profile }, stored.games));
    if (time > stored.time) this.#write(true);
  }

  #refuse(text: string, error: CornerSuiteError): void {
    this.#holdsNewer = isNewer(error);
    if (!this.#holdsNewer) this.#withStorage((storage, key) => storage.setItem(`${key}.damaged`, text));
    this.#store.apply((state) => fail(state, error));
  }

  #write(isForced = false): void {
    const { profile, recent: games } = this.#store.state;
    const saved = this.#saved;
    const isSaved = profile === saved.profile && games.every((play) => saved.games.includes(play));
    if (this.#holdsNewer || (isSaved && !isForced)) return;
    this.#saved = { profile, games, time: profile === saved.profile ? saved.time : timeAfter(saved.time) };
    this.#withStorage((storage, key) => this.#put(storage, key, this.#saved));
  }

  /** Where room is short, the older games give way. */
  #put(storage: Storage, key: string, saved: SavedState): void {
    const text = stringifyState(saved);
    if (text === this.#text) return;
    try {
      storage.setItem(key, text);
      this.#text = text;
      this.#stored();
    } catch (error) {
      if (saved.games.length < 2) throw error;
      this.#put(storage, key, { ...saved, games: saved.games.slice(0, -1) });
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

function isNewer({ code }: CornerSuiteError): boolean {
  return code?.startsWith("newer-");
}
