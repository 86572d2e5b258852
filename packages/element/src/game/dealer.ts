import type { Grade, GradedDeal } from "@corner-suite/analysis";
import { localDate } from "@corner-suite/analysis/calendar";
import { hasDealTable, tableDailyDeal, tableDeal } from "@corner-suite/analysis/deal-table";
import type { Position } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { InputError } from "@corner-suite/engine/errors";
import { startPosition } from "@corner-suite/engine/position";
import { createRecord } from "@corner-suite/engine/record";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { App } from "../app.ts";
import { allows, type DealOptions, type DealRequest, namedRecord, parseRequest } from "./deal-request.ts";
import { importedPlay, newPlay, type Origin, type Play } from "./play.ts";

/** Turns attributes and requests for a new game into a game on the table, and says when it is there. */
export class Dealer {
  ready!: Promise<void>;
  isReady = true;
  /** The empty table that is shown while there is no game. */
  opening: Position = startPosition(resolveRules(), DECK);
  readonly #app: App;
  #resolve = (): void => {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStale = true;

  constructor(app: App) {
    this.#app = app;
    this.#wait();
    app.host.addController(this);
  }

  hostConnected(): void {
    // A task later, so that attributes that are set together give one deal, and listeners can be added first.
    if (this.#isStale) this.#timer ??= setTimeout(() => this.#readAttributes());
  }

  attributesChanged(): void {
    this.#isStale = true;
    this.#wait();
    this.#app.interrupt();
    if (this.#app.host.isConnected) this.hostConnected();
  }

  assertReady(): void {
    if (!this.isReady) throw new InputError("not-ready", "The deal is not on the table yet. Await `ready` first.");
  }

  /** The kind of deal that a new game gets unless another is asked for. */
  get next(): Origin["next"] {
    return this.#app.session.current?.play.next ?? "easy";
  }

  /** Whatever the options leave out stays as in the game on the table. */
  newGame(options: DealOptions = {}): void {
    const { name, piles } = this.#app.position.rules;
    const isRandom = this.next === "random";
    const request = parseRequest({
      deal: options.deal ?? (isRandom && !options.difficulty ? "random" : "winnable"),
      difficulty: options.difficulty ?? (isRandom ? "easy" : this.next),
      rules: options.rules ?? name,
      piles: options.piles ?? piles,
    });
    this.#app.notices.problem = null;
    this.#deal(request);
  }

  /** Puts a game on the table, in place of any that is still being looked for. */
  begin(play: Play, reason: "deal" | "restart" | "load" | "resume"): void {
    this.#settle();
    this.#app.session.start(play, reason);
  }

  #readAttributes(): void {
    const { host, notices, store } = this.#app;
    this.#timer = undefined;
    this.#isStale = false;
    notices.problem = null;
    const stored = store.open(host.getAttribute("storage-key"));
    const [deal, difficulty, rules, piles, moves] = DEAL_ATTRIBUTES.map((name) => host.getAttribute(name) || undefined);
    const options = { deal, difficulty, rules, piles };
    try {
      const request = parseRequest(options);
      const named = moves || typeof request.deal !== "string" ? namedRecord(request, moves ?? "") : null;
      if (stored && allows(options, request, named, stored)) this.begin(stored, "resume");
      else if (named && moves) this.begin(importedPlay(named, request.difficulty), "load");
      else this.#deal(request);
    } catch (error) {
      if (stored) this.begin(stored, "resume");
      this.#settle();
      this.#app.fail(error);
    }
  }

  #deal(request: DealRequest): void {
    const { deal, difficulty } = request;
    const date = deal === "daily" ? localDate() : null;
    if (typeof deal !== "string") this.#dealOut(request, deal, null, null);
    else if (deal === "random") this.#dealOut(request, randomNumber(), null, null);
    else if (!hasDealTable(request)) this.#search(request, date);
    else this.#dealFound(request, date ? tableDailyDeal(date) : this.#anotherFromTable(difficulty), date);
  }

  #anotherFromTable(grade: Grade): GradedDeal {
    const index = randomNumber();
    const found = tableDeal(grade, index);
    return `${found.deal}` === this.#app.session.current?.play.record.deal ? tableDeal(grade, index + 1) : found;
  }

  #search(request: DealRequest, date: string | null): void {
    const { session, thinker } = this.#app;
    const { rules, piles, difficulty: grade } = request;
    const found = (deal: GradedDeal | null): void => this.#dealFound(request, deal, date);
    this.#wait();
    this.opening = startPosition(resolveRules(request), DECK);
    session.start(null);
    thinker.ask("deal", { rules, piles, grade, date, seed: randomNumber() }, found, () => found(null));
  }

  #dealFound(request: DealRequest, found: GradedDeal | null, date: string | null): void {
    const { notices, words } = this.#app;
    this.#dealOut(request, found?.deal ?? randomNumber(), found?.grade ?? null, found && date);
    if (!found) notices.say(words.text("dealtAtRandom"));
    else if (!date && found.grade !== request.difficulty)
      notices.say(words.text("otherGrade", { grade: words.text(found.grade) }));
  }

  #dealOut(request: DealRequest, deal: number | readonly string[], grade: Grade | null, date: string | null): void {
    const next = request.deal === "random" ? "random" : request.difficulty;
    this.begin(newPlay(createRecord(deal, request), { grade, date, next }), "deal");
  }

  #wait(): void {
    if (!this.isReady) return;
    this.isReady = false;
    this.ready = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  #settle(): void {
    // A listener may have changed an attribute meanwhile, and that deal is still to come.
    if (this.#isStale) return;
    this.isReady = true;
    this.#resolve();
  }
}

export const DEAL_ATTRIBUTES = ["deal", "difficulty", "rules", "piles", "moves"];

/** Short enough to read out to a friend. */
function randomNumber(): number {
  return Math.floor(Math.random() * 1e9);
}
