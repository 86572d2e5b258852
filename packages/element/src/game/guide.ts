import type { Move } from "@corner-suite/engine";
import type { App } from "../app.ts";
import type { GameMoveDetail } from "../events.ts";

/** Moves to step through or to have played. */
export interface Line {
  readonly kind: "hint" | "solution" | "run";
  readonly moves: readonly Move[];
  /** Why these moves, in words. */
  readonly reason?: () => string;
}

const SOURCES = { hint: "auto", solution: "solution", run: "user" } as const;
const MS_A_MOVE = { hint: 520, solution: 380, run: 170 };

/** Leads the game along a line of moves. The line lasts as long as the game follows it, whoever makes the moves. */
export class Guide {
  line: Line | null = null;
  /** How many of the line's moves have been made. */
  done = 0;
  isPlaying = false;
  readonly #app: App;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App) {
    this.#app = app;
    app.host.addController(this);
  }

  get next(): Move | undefined {
    return this.line?.moves[this.done];
  }

  hostConnected(): void {
    this.setPlaying(this.isPlaying);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  show(line: Line | null, isPlaying = false): void {
    this.line = line;
    this.done = 0;
    this.setPlaying(isPlaying);
  }

  setPlaying(isPlaying: boolean): void {
    clearTimeout(this.#timer);
    this.isPlaying = isPlaying;
    if (isPlaying && this.line && this.#app.host.isConnected)
      this.#timer = setTimeout(() => this.step(), MS_A_MOVE[this.line.kind]);
    this.#app.redraw();
  }

  step(): void {
    const { line, next } = this;
    if (!line || !next) return;
    this.setPlaying(this.isPlaying);
    this.#app.actions.attempt(next, SOURCES[line.kind], line.kind === "run" && this.done > 0);
  }

  /** A run is one action, so it arrives before the player's next one starts. */
  finishRun(): void {
    while (this.line?.kind === "run") this.step();
  }

  follow({ move, kind }: GameMoveDetail): void {
    if (kind !== "undo" && move === this.next) {
      this.done++;
      if (!this.next) this.show(null);
    } else if (kind === "undo" && this.done > 0 && this.line?.kind !== "run") {
      this.done--;
      this.setPlaying(false);
    } else this.show(null);
  }
}
