import type { Move } from "@corner-suite/engine";
import { DRAW } from "@corner-suite/engine/notation";
import { restart } from "@corner-suite/engine/record";
import { refusalOf } from "@corner-suite/engine/refusal";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { fitsSomewhere } from "@corner-suite/engine/table";
import type { App } from "../app.ts";
import type { MoveSource } from "../events.ts";
import { importGame } from "./imported-game.ts";
import { importedPlay, newPlay } from "./play.ts";

/** What a player or a page can do to the game. */
export class Actions {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** Plays a move that was made on the table, or says why not. */
  attempt(move: Move, source: MoveSource = "user", joins = false): void {
    const { position, notices, words, guide } = this.#app;
    const refusal = refusalOf(position, move);
    if (refusal) notices.refuse(words.refusal(refusal, move, position));
    else if (move === DRAW && this.#wouldStrand()) {
      guide.setPlaying(false);
      notices.refuse(words.text("strand"), { label: words.text("drawAnyway"), run: () => this.play(DRAW, source) });
    } else this.play(move, source, joins);
  }

  play(move: string, source: MoveSource, joins = false): void {
    this.#app.session.play(move, source, joins);
    this.drawIfSafe();
  }

  /** The automatic draw. It never follows an undo, which it would cancel, nor cuts into a line of moves. */
  drawIfSafe(): void {
    const { session, position, guide } = this.#app;
    const { drawn, stock } = position;
    if (!this.#app.isPlaying || !this.#app.setting("autoDraw") || guide.line || drawn) return;
    if (session.game.play.record.undone.length > 0 || this.#wouldStrand()) return;
    if (stock.every((card) => fitsSomewhere(card, position))) session.play(DRAW, "auto", true);
  }

  restart(): void {
    const { play } = this.#app.session.game;
    this.#app.dealer.begin(newPlay(restart(play.record), play), "restart");
  }

  load(input: unknown): void {
    const { dealer, guide, loader, notices, session } = this.#app;
    const { record, isSolution } = importGame(input);
    notices.problem = null;
    dealer.begin(importedPlay(record, dealer.next), "load");
    if (!isSolution || session.current?.play.record !== record) return;
    guide.show({ kind: "solution", moves: record.undone });
    loader.load().catch((error) => this.#app.fail(error));
  }

  #wouldStrand(): boolean {
    const { stock, held, rules } = this.#app.position;
    return stock.length === 1 && held.length > 0 && heldCardsReturn(rules);
  }
}
