import type { Change, State } from "../state/state.ts";
import type { Words } from "../texts/words.ts";

/** What a view is a function of. */
export interface Scene {
  readonly state: State;
  readonly words: Words;
  /** Sends the player's input through the gate. */
  readonly act: (change: Change) => void;
  /** Undefined until the code that loads on demand has arrived. */
  readonly later: LaterViews | undefined;
}

export type LaterViews = Readonly<
  Record<"lineView" | "outlookView" | "storyView" | "reviewButtons" | "panelView", (scene: Scene) => unknown>
>;
