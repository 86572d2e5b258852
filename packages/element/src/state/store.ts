import { followUp } from "./follow-up.ts";
import { type Change, FIRST_STATE, type State } from "./state.ts";

type Output = Pick<State, "events" | "spoken">;

/** The one place where the state changes. A change that throws changes nothing. */
export class Store {
  #state = FIRST_STATE;
  /** Called before each change, so that it is made to what other tabs have stored. */
  catchUp = (): void => {};
  readonly #watchers: (() => void)[] = [];
  readonly #listeners: ((output: Output) => void)[] = [];
  readonly #outputs: Output[] = [];

  get state(): State {
    return this.#state;
  }

  apply(change: Change): void {
    this.catchUp();
    let next = change(this.#state);
    for (; next !== this.#state; next = followUp(this.#state)) this.#commit(next);
  }

  /** Calls `react` after each change to the part of the state that `select` gives. */
  watch(select: (state: State) => unknown, react: () => void): void {
    let last = select(this.#state);
    this.#watchers.push(() => {
      const before = last;
      last = select(this.#state);
      if (last !== before) react();
    });
  }

  /** Listeners hear of things in the order that they happened, even when one of them makes a change of its own. */
  listen(listener: (output: Output) => void): void {
    this.#listeners.push(listener);
  }

  #commit(next: State): void {
    this.#state = { ...next, events: [], spoken: [] };
    const isFirst = this.#outputs.push(next) === 1;
    try {
      for (const watcher of this.#watchers) watcher();
      if (isFirst) for (const output of this.#outputs) for (const listener of this.#listeners) listener(output);
    } finally {
      if (isFirst) this.#outputs.length = 0;
    }
  }
}
