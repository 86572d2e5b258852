import type { Move } from "@corner-suite/engine";
import type { State } from "../state/state.ts";
import type { Store } from "../state/store.ts";
import { movesMade, startLesson } from "./lesson.ts";
import { storedPlace, withPlace } from "./place.ts";

const VERSION = 1;

/** Takes up the lesson that a reload has interrupted, and notes the learner's place from then on. */
export function keepLesson(store: Store): void {
  const note = (): void => {
    const { lesson } = store.state;
    const place = lesson && JSON.stringify({ version: VERSION, index: lesson.index, moves: movesMade(lesson) });
    withPlace(store.state, (storage, key) => (place ? storage.setItem(key, place) : storage.removeItem(key)));
  };
  store.watch((state) => state.lesson, note);
  store.apply(resumeLesson);
  note();
}

function resumeLesson(state: State): State {
  try {
    const { version, index, moves } = JSON.parse(storedPlace(state) ?? "{}");
    return version === VERSION ? startLesson(state, index, moves as Move[]) : state;
  } catch {
    // A place that cannot be read is not worth a message.
    return state;
  }
}
