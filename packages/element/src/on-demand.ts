// The interface that the first move can do without. It imports no engine: those are in thinking/thinking.ts.
import type { CSSResult, LitElement } from "lit";
import { celebrateWins } from "./extras/celebration.ts";
import { makeSounds } from "./extras/sounds.ts";
import { tickTimer, timerView } from "./extras/timer.ts";
import { keepLesson } from "./lessons/lesson-keeper.ts";
import { lessonParts } from "./lessons/views.ts";
import { keepDialog } from "./panels/dialog-keeper.ts";
import { panelView } from "./panels/panel-view.ts";
import { keepReview } from "./review/review-keeper.ts";
import type { Store } from "./state/store.ts";
import { endingStyles } from "./styles/ending.ts";
import { helpStyles } from "./styles/help.ts";
import { laterColourStyles } from "./styles/later-colours.ts";
import { lessonStyles } from "./styles/lessons.ts";
import { panelStyles } from "./styles/panels.ts";
import { replayStyles } from "./styles/replay.ts";
import { reviewStyles } from "./styles/review.ts";
import { warnOfMisspeltKeys } from "./texts/misspelt.ts";
import { paceLines } from "./thinking/pacer.ts";
import { Thinker } from "./thinking/thinker.ts";
import { endingView } from "./views/ending.ts";
import { lineView, outlookView } from "./views/help.ts";
import { replayParts } from "./views/replay.ts";
import { reviewButton } from "./views/review-button.ts";
import type { LaterViews } from "./views/scene.ts";

export const styles: CSSResult[] = [
  laterColourStyles,
  endingStyles,
  helpStyles,
  lessonStyles,
  panelStyles,
  replayStyles,
  reviewStyles,
];

export const views: LaterViews = {
  lessonParts,
  replayParts,
  lineView,
  timerView,
  outlookView,
  endingView,
  reviewButton,
  panelView,
};

/** Gives an element the controllers that come with this file. */
export function attach(host: LitElement, store: Store): void {
  new Thinker(host, store);
  paceLines(host, store);
  keepDialog(host, store);
  keepReview(store);
  keepLesson(store);
  celebrateWins(host, store);
  tickTimer(host, store);
  makeSounds(host, store);
  warnOfMisspeltKeys(store);
}
