import type { App } from "./app.ts";
import type { GameErrorDetail, GameEvent } from "./events.ts";

/** A line for the player, which lasts until the next move. */
export interface Note {
  readonly text: string;
  readonly isRefusal: boolean;
  /** A way past a warning. */
  readonly action?: { readonly label: string; readonly run: () => void } | undefined;
}

/** What the element says: on the table, and to screen readers. */
export class Notices {
  note: Note | null = null;
  /** Stays until it is dismissed, or a new game is asked for. */
  problem: GameErrorDetail | null = null;
  /** What has happened since the last frame. A new list is announced even if its words are the same. */
  announcement: string[] = [];
  readonly #app: App;
  #isShown = true;

  constructor(app: App) {
    this.#app = app;
  }

  say(text: string): void {
    this.note = { text, isRefusal: false };
    this.announce(text);
  }

  refuse(text: string, action?: Note["action"]): void {
    this.note = { text, isRefusal: true, action };
    this.announce(text);
  }

  /** Takes down the message of a problem that has gone. */
  mended(code: string): void {
    if (this.problem?.code === code) this.problem = null;
  }

  announce(text: string): void {
    if (this.#isShown) this.announcement = [];
    this.#isShown = false;
    this.announcement.push(text);
    this.#app.redraw();
  }

  /** The announcement for this frame: the last few sentences, as a burst of moves cannot all be read out. */
  takeAnnouncement(): string {
    this.#isShown = true;
    return this.announcement.slice(-3).join(" ");
  }

  describe(events: readonly GameEvent[]): void {
    const { words, session, guide } = this.#app;
    for (const { type, detail } of events) {
      if (type === "game-start") this.announce(words.text("started", { game: words.title(session.game.play) }));
      if (type === "game-move") this.announce(words.happened(detail));
      if (type === "game-end" && detail.result !== "abandoned") this.announce(words.ending(detail.position).join(" "));
    }
    const hasMoved = events.some(({ type }) => type === "game-move");
    if (hasMoved && guide.next && !guide.isPlaying) this.announce(words.advice(guide.next));
  }
}
