import type { Change, Lesson, State } from "../state/state.ts";
import type { Words } from "../texts/words.ts";
import type { Layout } from "./layout.ts";

/** What a view is a function of. */
export interface Scene {
  readonly state: State;
  readonly words: Words;
  /** Undefined without `fit`, when the styles alone lay the table out. */
  readonly layout: Layout | undefined;
  /** Sends the player's input through the gate. */
  readonly act: (change: Change) => void;
  /** Undefined until the code that loads on demand has arrived. */
  readonly later: LaterViews | undefined;
}

export type LaterViews = Readonly<
  Record<
    "lineView" | "timerView" | "outlookView" | "endingView" | "reviewButton" | "panelView",
    (scene: Scene) => unknown
  >
> & {
  readonly lessonParts: (scene: Scene, lesson: Lesson) => LessonParts;
  readonly replayParts: (scene: Scene) => Omit<LessonParts, "title">;
};

/** What a lesson or a replay shows in the place of the game's. */
export type LessonParts = Readonly<Record<"title" | "controls" | "note", unknown>>;
