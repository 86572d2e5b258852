import type { Card, Move } from "@corner-suite/engine";
import { DRAW, makeCardMove } from "@corner-suite/engine/notation";
import { refusalOf } from "@corner-suite/engine/refusal";
import { fits } from "@corner-suite/engine/table";
import type { App } from "../app.ts";
import { obviousTarget, runFrom, targetsOf } from "./targets.ts";

type Routes = readonly (readonly Move[] | null)[];

/** The card that the player has picked up, by any means, and what becomes of it. */
export class Selection {
  #picked: Card | null = null;
  /** For a picked run, the way to each pile, once it is known. */
  #routes: Routes | null = null;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  /** A drawn card has to be placed, so it is picked up already. */
  get card(): Card | null {
    return this.#app.isPlaying ? (this.#app.position.drawn ?? this.#picked) : null;
  }

  get targets(): number[] {
    if (this.#routes) return this.#routes.flatMap((route, index) => (route ? index : []));
    return this.card ? targetsOf(this.#app.position, this.card) : [];
  }

  clear(): void {
    this.#picked = this.#routes = null;
    this.#app.redraw();
  }

  /** Why a card cannot leave its place, or null if it can. */
  obstacle(card: Card): string | null {
    const { position, words } = this.#app;
    // No pile has this number, so the rules object to the card itself or else to the pile.
    const move = makeCardMove(card, -1);
    const code = refusalOf(position, move) ?? "no-such-pile";
    return code === "no-such-pile" || (code === "card-covered" && this.#isRun(card))
      ? null
      : words.refusal(code, move, position);
  }

  /** Picks a card up, or says why not. */
  pick(card: Card): boolean {
    const { notices, words, guide } = this.#app;
    const obstacle = this.obstacle(card);
    this.clear();
    guide.setPlaying(false);
    if (obstacle) {
      notices.refuse(obstacle);
      return false;
    }
    this.#picked = card;
    notices.note = null;
    if (this.#isRun(card)) this.#findRoutes(card, () => {});
    const piles = this.targets.map((index) => index + 1).join(", ");
    notices.announce(words.text(piles ? "pickedFor" : "picked", { card: words.card(card), piles }));
    return true;
  }

  /** A tap or a key on a pile: picks its card up, puts it back, or puts the picked card there. */
  choosePile(index: number, touched?: Card): void {
    const { position, notices, words } = this.#app;
    const pile = position.piles[index];
    const { card } = this;
    if (card && pile.includes(card)) this.clear();
    else if (card) this.dropOn(index, this.#cardThatFits(card, index));
    else if (pile.length > 0) this.pick(touched && this.#isRun(touched) ? touched : pile[pile.length - 1]);
    else notices.say(words.text(this.#app.isPlaying ? "emptyChosen" : "game-over"));
  }

  /** A tap or a key on the drawn card or a held one. */
  chooseCard(card: Card): void {
    if (card === this.#picked) this.clear();
    else this.pick(card);
  }

  draw(): void {
    this.clear();
    this.#app.actions.attempt(DRAW);
  }

  dropOn(index: number, card: Card): void {
    const { position, actions, notices, words } = this.#app;
    const move = makeCardMove(card, index);
    if (!this.#isRun(card)) actions.attempt(move);
    else if (fits(card, position.piles[index])) this.#findRoutes(card, (routes) => this.#carry(routes[index]));
    else notices.refuse(words.refusal("does-not-fit", move, position));
    this.clear();
  }

  /** Sends a card, or a run, to its obvious place. */
  placeObviously(card: Card): void {
    const { position, notices, words } = this.#app;
    if (!this.pick(card)) return;
    const place = (): void => {
      const target = obviousTarget(position, card, this.targets);
      if (target !== undefined) this.dropOn(target, card);
      else notices.refuse(words.text("nowhere", { card: words.card(card) }));
      this.clear();
    };
    if (this.#isRun(card)) this.#findRoutes(card, place);
    else place();
  }

  #isRun(card: Card): boolean {
    const { position } = this.#app;
    return this.#app.setting("moveRuns") && position.rules.pileMoves && runFrom(position, card).length > 1;
  }

  /** Only one card of a pile can build on another pile, so a tap need not hit that card. */
  #cardThatFits(picked: Card, index: number): Card {
    const { piles } = this.#app.position;
    const source = piles.find((pile) => pile.includes(picked));
    if (!source || !this.#app.setting("moveRuns") || fits(picked, piles[index])) return picked;
    return source.find((card) => fits(card, piles[index])) ?? picked;
  }

  #findRoutes(card: Card, then: (routes: Routes) => void): void {
    const { thinker, session } = this.#app;
    if (this.#routes && card === this.#picked) then(this.#routes);
    else
      thinker.ask("routes", { ...session.game.play.record, card }, (routes) => {
        if (card === this.#picked) this.#routes = routes;
        then(routes);
      });
  }

  #carry(moves: readonly Move[] | null): void {
    const { guide, notices, words } = this.#app;
    if (!moves) notices.refuse(words.text("noRoom"));
    else {
      guide.show({ kind: "run", moves }, true);
      guide.step();
    }
  }
}
