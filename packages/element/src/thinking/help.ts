import type { LosingMove } from "@corner-suite/analysis";
import type { GameRecord, Verdict } from "@corner-suite/engine";
import type { App } from "../app.ts";

/** A review in words, with the move to go back to. */
export interface ShownReview {
  readonly story: () => string;
  readonly losingMove: LosingMove | null;
  readonly isWinnable: boolean;
}

/** The help that needs thought. Every answer belongs to the position on the table, and goes when that changes. */
export class Help {
  outlook: Verdict | null = null;
  shownReview: ShownReview | null = null;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get #record(): GameRecord {
    return this.#app.session.game.play.record;
  }

  forget(): void {
    this.outlook = null;
    this.shownReview = null;
  }

  hint(): void {
    const { thinker, guide, notices, words, session } = this.#app;
    guide.finishRun();
    if (!this.#app.isPlaying) return;
    guide.show(null);
    thinker.ask("hint", this.#record, (hint, { hintReason }) => {
      if (!hint) return;
      const reason = (): string => hintReason(words, hint);
      notices.note = null;
      guide.show({ kind: "hint", moves: hint.moves, reason });
      notices.announce(`${words.advice(hint.moves[0])} ${reason()}`);
      session.helped("hint");
    });
  }

  /** Asks whether the game can still be won, if the player wants that and nothing else is being thought about. */
  peek(): void {
    const { thinker, guide, notices, words, session } = this.#app;
    if (!this.#app.setting("peek") || !this.#app.isPlaying || this.outlook || thinker.job) return;
    if (guide.line && guide.line.kind !== "hint") return;
    const answered = (verdict: Verdict): void => {
      this.outlook = verdict;
      notices.announce(words.text(verdict));
      session.helped("winnable");
    };
    thinker.ask("outlook", this.#record, answered, () => {
      this.outlook = "unknown";
    });
  }

  solution(): void {
    const { thinker, guide, notices, words, session } = this.#app;
    guide.finishRun();
    guide.show(null);
    const record = this.#record;
    const game = session.game.snapshot.status === "won" ? { ...record, moves: [] } : record;
    thinker.ask("solution", game, ({ verdict, keep, moves }) => {
      if (verdict !== "winnable") {
        notices.say(words.text(verdict === "unwinnable" ? "noSolution" : "noAnswer"));
        return;
      }
      if (!this.#goBack(keep)) return;
      const reason = (): string => words.text(keep < record.moves.length ? "solutionFromStart" : "solution");
      guide.show({ kind: "solution", moves, reason }, true);
      notices.announce(reason());
      session.helped("solution");
    });
  }

  review(): void {
    const { thinker, notices, words, session } = this.#app;
    if (session.game.snapshot.status !== "lost") return;
    thinker.ask("review", this.#record, (review, { reviewStory }) => {
      const story = (): string => reviewStory(words, review);
      this.shownReview = { story, losingMove: review.losingMove, isWinnable: review.verdict === "winnable" };
      notices.announce(story());
      session.helped("review");
    });
  }

  /** Goes back to just before the move that left no win, and offers the moves that keep it. */
  rescue({ index, savingMoves }: LosingMove): void {
    const { guide, words, notices } = this.#app;
    if (!this.#goBack(index) || savingMoves.length === 0) return;
    guide.show({ kind: "hint", moves: savingMoves, reason: () => words.text("savingMoves") });
    notices.announce(`${words.advice(savingMoves[0])} ${words.text("savingMoves")}`);
  }

  /** False if a listener took the game elsewhere meanwhile. */
  #goBack(keep: number): boolean {
    const { session } = this.#app;
    const { id, record } = session.game.play;
    if (keep < record.moves.length) session.undo("solution", keep);
    return this.#app.hasGame && session.game.play.id === id && this.#record.moves.length === keep;
  }
}
