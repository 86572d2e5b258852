import type { Hint, LosingMove, Review } from "@corner-suite/analysis";
import type { Move, Verdict } from "@corner-suite/engine";
import type { App } from "../app.ts";
import { hintReason, reviewStory } from "../texts/explanations.ts";
import { later } from "../texts/later-texts.ts";
import type { Win } from "./jobs.ts";

export function showHint(app: App, hint: Hint | null): void {
  if (!hint) return;
  advise(app, hint.moves, () => hintReason(app.words, hint));
  app.session.helped("hint");
}

export function showOutlook({ help, notices, words, session }: App, verdict: Verdict): void {
  help.outlook = verdict;
  notices.announce(later(words, verdict));
  session.helped("winnable");
}

export function showSolution(app: App, { verdict, keep, moves }: Win): void {
  const { guide, notices, words, session } = app;
  const isFromStart = keep < session.game.play.record.moves.length;
  if (verdict !== "winnable")
    notices.say(verdict === "unwinnable" ? later(words, "noSolution") : words.text("noAnswer"));
  else if (goBack(app, keep)) {
    const reason = (): string => later(words, isFromStart ? "solutionFromStart" : "solution");
    notices.note = null;
    guide.show({ kind: "solution", moves, reason }, true);
    notices.announce(reason());
    session.helped("solution");
  }
}

export function showReview({ help, notices, words, session }: App, review: Review): void {
  const story = (): string => reviewStory(words, review);
  help.shownReview = { ...review, story };
  notices.announce(story());
  session.helped("review");
}

/** Goes back to just before the move that left no win, and offers the moves that keep it. */
export function rescue(app: App, { index, savingMoves }: LosingMove): void {
  if (goBack(app, index) && savingMoves.length > 0) advise(app, savingMoves, () => later(app.words, "savingMoves"));
}

function advise({ guide, notices, words }: App, moves: readonly Move[], reason: () => string): void {
  notices.note = null;
  guide.show({ kind: "hint", moves, reason });
  notices.announce(`${words.advice(moves[0])} ${reason()}`);
}

/** False if a listener took the game elsewhere meanwhile. */
function goBack(app: App, keep: number): boolean {
  const { session } = app;
  const { id, record } = session.game.play;
  if (keep < record.moves.length) session.undo("solution", keep);
  return app.hasGame && session.game.play.id === id && session.game.play.record.moves.length === keep;
}
