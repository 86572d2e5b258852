import type { Review } from "@corner-suite/analysis";
import type { GameRecord, Verdict } from "@corner-suite/engine";
import type { App } from "../app.ts";

/** A review, and a function that puts it into the words of the moment. */
export interface ShownReview extends Review {
  readonly story: () => string;
}

/** Asks for the help that needs thought. Every answer belongs to the position on the table, and goes with it. */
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
    const app = this.#app;
    this.#clearLine();
    if (app.isPlaying) app.thinker.ask("hint", this.#record, (hint, { showHint }) => showHint(app, hint));
  }

  /** Asks whether the game can still be won, if the player wants that and nothing else is being thought about. */
  peek(): void {
    const app = this.#app;
    const { thinker, guide } = app;
    if (!app.setting("peek") || !app.isPlaying || this.outlook || thinker.job) return;
    if (guide.line?.kind === "run" || guide.isPlaying) return;
    const gaveUp = (): void => {
      this.outlook = "unknown";
    };
    thinker.ask("outlook", this.#record, (verdict, { showOutlook }) => showOutlook(app, verdict), gaveUp);
  }

  solution(): void {
    const app = this.#app;
    this.#clearLine();
    const game = app.session.game.snapshot.status === "won" ? { ...this.#record, moves: [] } : this.#record;
    app.thinker.ask("solution", game, (win, { showSolution }) => showSolution(app, win));
  }

  review(): void {
    const app = this.#app;
    if (app.session.game.snapshot.status !== "lost") return;
    app.panels.isEndingClosed = false;
    app.thinker.ask("review", this.#record, (review, { showReview }) => showReview(app, review));
  }

  #clearLine(): void {
    this.#app.guide.finishRun();
    this.#app.guide.show(null);
  }
}
