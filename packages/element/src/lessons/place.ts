import { isWatched, type State } from "../state/state.ts";

/** The learner's place is kept for this tab alone, so that a lesson covers no game in another. */
export function withPlace<Result>(state: State, use: (storage: Storage, key: string) => Result): Result | null {
  const { storageKey } = state.attributes;
  try {
    return storageKey && !isWatched(state) ? use(sessionStorage, `${storageKey}.lesson`) : null;
  } catch {
    // Blocked storage is reported where the game is kept.
    return null;
  }
}

export function storedPlace(state: State): string | null {
  return withPlace(state, (storage, key) => storage.getItem(key));
}
