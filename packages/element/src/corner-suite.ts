import type { GameRecord, Snapshot } from "@corner-suite/engine";
import { parseChoice } from "@corner-suite/engine/checks";
import { InputError } from "@corner-suite/engine/errors";
import { uncheckedSnapshot } from "@corner-suite/engine/game";
import type { TemplateResult } from "lit";
import { AttributeHost, readAttribute } from "./attribute-host.ts";
import { ATTRIBUTES, type Attribute, attributeName, PROPERTY_NAMES, type SettingName } from "./attributes.ts";
import { Dealer } from "./dealer.ts";
import { FocusKeeper } from "./input/focus-keeper.ts";
import { handleKey } from "./input/keyboard.ts";
import { Pointer } from "./input/pointer.ts";
import { followLanguage } from "./languages/follow-language.ts";
import { loadOnDemand } from "./loader.ts";
import { changeSetting, gate } from "./state/actions.ts";
import { offerLessons, openPanel } from "./state/controls.ts";
import type { DealOptions } from "./state/deal-request.ts";
import { load, newGame, restart } from "./state/dealing.ts";
import { askHint, askReview, askSolution } from "./state/help.ts";
import { byPlayer, shownState } from "./state/input.ts";
import { fail, mended } from "./state/notices.ts";
import type { Origin } from "./state/play.ts";
import { playMove, redo, undo } from "./state/session.ts";
import { type Settings, SWITCH_NAMES } from "./state/settings.ts";
import { type Change, isReady, isWatched, setting, speedOf, tableOf } from "./state/state.ts";
import { type Statistics, statisticsOf } from "./state/statistics.ts";
import { Store } from "./state/store.ts";
import { exportText, importState, type SavedState } from "./storage/saved-state.ts";
import type { Texts } from "./texts/texts.ts";
import { Words } from "./texts/words.ts";
import { announcer } from "./views/announcer.ts";
import { Fitter } from "./views/fitter.ts";
import { Motion } from "./views/motion.ts";
import type { LaterViews, Scene } from "./views/scene.ts";
import { StyleKeeper } from "./views/style-keeper.ts";
import { tableView } from "./views/table.ts";
import { outliveTranslation } from "./views/translated-text.ts";

/**
 * A whole game of Corner Suite.
 *
 * @tag corner-suite
 *
 * @fires {CustomEvent<GameStartDetail>} game-start - A game was dealt, restarted, loaded or resumed.
 * @fires {CustomEvent<GameMoveDetail>} game-move - A move was played, undone or redone.
 * @fires {CustomEvent<GameHintDetail>} game-hint - Help was shown.
 * @fires {CustomEvent<GameEndDetail>} game-end - A game was won, lost or abandoned.
 * @fires {CustomEvent<GameErrorDetail>} game-error - An attribute, a link or a stored game was refused.
 * @fires {CustomEvent} game-save - There is something new to export.
 *
 * @slot controls - Takes the place of the row of buttons.
 * @slot ending - The page's own buttons, in the box at the end of a game.
 * @slot menu - The page's own links and buttons, at the end of the menu.
 *
 * @csspart table - The felt, with everything on it.
 * @csspart title - The name of the deal.
 * @csspart timer - The time that the game has taken.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart stock - The undrawn cards.
 * @csspart drawn - The place of the drawn card.
 * @csspart held - The waste, the hand or the cards set aside.
 * @csspart pile - Each pile.
 * @csspart card - Each face-up card.
 * @csspart odds - The odds of the next draw.
 * @csspart note - The line that prompts, hints and explains.
 * @csspart ending - The box that a won or lost game shows.
 * @csspart error - The message for a bad attribute, link or stored game.
 * @csspart dialog - The menu and the other dialogs.
 */
export class CornerSuite extends AttributeHost {
  readonly #store = new Store();
  readonly #dealer: Dealer = new Dealer(this, this.#store);
  readonly #pointer: Pointer = new Pointer(this, this.#store);
  readonly #fitter: Fitter = new Fitter(this);
  readonly #liveRegion = announcer(this.#store);
  readonly #language = followLanguage(this, this.#store);
  #later: LaterViews | undefined;

  constructor() {
    super();
    const store = this.#store;
    new Motion(this, store);
    new FocusKeeper(this);
    outliveTranslation(this);
    loadOnDemand(this, store, new StyleKeeper(this), (views) => {
      this.#later = views;
      this.requestUpdate();
    });
    store.listen(({ events }) => {
      this.requestUpdate();
      for (const { type, detail } of events)
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    });
  }

  /** Resolves when the current deal is on the table, or has been refused, and the language has loaded. */
  get ready(): Promise<void> {
    const translated = this.#language.follow();
    return this.#dealer.ready.then(() => translated);
  }

  /** What can be seen of the game. Null before the first deal, and if that was refused. */
  get position(): Snapshot | null {
    const { game, question, opening } = this.#store.state;
    return game?.snapshot ?? (question?.name === "deal" ? uncheckedSnapshot(opening) : null);
  }

  /** The game as plain JSON, with its real deal. Null while there is none. */
  get record(): GameRecord | null {
    return this.#store.state.game?.play.record ?? null;
  }

  /** The deal's grade, and its date if it is a daily one. Null while there is no game. */
  get origin(): Origin | null {
    const play = this.#store.state.game?.play;
    return play ? { grade: play.grade, date: play.date } : null;
  }

  /** The settings as they stand: the player's choices, or else the attributes. */
  get settings(): Settings {
    const { state } = this.#store;
    const switches = SWITCH_NAMES.map((name) => [name, setting(state, name)]);
    return { ...Object.fromEntries(switches), speed: speedOf(state) };
  }

  /** The player's results under the rules on the table. */
  get statistics(): Statistics {
    const { name, piles } = tableOf(this.#store.state).rules;
    return statisticsOf(this.#store.state.profile, name, piles);
  }

  /** The engine that gave the last answer. Null until something has needed one. */
  get engine(): "wasm" | "reference" | null {
    return this.#store.state.engine;
  }

  /** Replacements for any of the element's texts, as an object or as JSON. */
  get texts(): Texts {
    return this.#store.state.words.replacements;
  }

  set texts(texts: Texts | string | null | undefined) {
    this.#check("bad-texts", () =>
      this.#store.apply((state) => ({ ...state, words: new Words(texts, state.words.language) })),
    );
  }

  /** Plays a move in notation: `d`, or a card and a pile such as `7H-3`. */
  play(move: string): void {
    this.#call((state) => playMove(state, move, "api"));
  }

  /** Takes back the last action, if there is one. */
  undo(): void {
    this.#step(gate((state) => undo(state, "api")));
  }

  /** Plays the last undone action again, if there is one. */
  redo(): void {
    this.#step(gate((state) => redo(state, "api")));
  }

  /** Starts the same deal again. */
  restart(): void {
    this.#step(restart);
  }

  /** Deals another game, by default of the same kind. Where a deal has to be searched for, await `ready`. */
  newGame(options?: DealOptions): void {
    this.#call((state) => newGame(state, options));
  }

  /** Opens a saved game, or a line of `corner-suite solve --format json`, given as an object or as text. */
  load(record: object | string): void {
    this.#callInAnyMode((state) => load(state, record));
  }

  /** Shows a hint that does not look at the stock. `game-hint` follows. */
  hint(): void {
    this.#call(gate(askHint));
  }

  /** Plays a win from this position, or else from the start. `game-hint` follows. */
  watchSolution(): void {
    this.#call(gate(askSolution));
  }

  /** Opens the review of a finished game. `game-hint` follows. */
  review(): void {
    this.#call(askReview);
  }

  /** Opens a dialog: the choice of a new game, the menu, how to play, or the list of lessons. */
  open(dialog: "new" | "menu" | "rules" | "lessons"): void {
    const name = parseChoice(dialog, ["new", "menu", "rules", "lessons"], "bad-dialog", "a dialog");
    this.#checkMode();
    this.#store.apply(gate((state) => openPanel(state, name)));
  }

  /** Offers the lessons in the note, until the next move. */
  offerLessons(): void {
    this.#call(offerLessons);
  }

  /** The games, the settings and the statistics, as plain JSON. */
  exportState(): SavedState {
    this.#dealer.openStorage();
    return JSON.parse(exportText(this.#store.state));
  }

  /** Merges in what `exportState()` gave, as an object or as text. Throws, and changes nothing, if any of it is bad. */
  importState(exported: object | string): void {
    this.#dealer.openStorage();
    this.#store.apply((state) => importState(state, exported));
  }

  override attributeChangedCallback(attribute: string, old: string | null, text: string | null): void {
    const name = PROPERTY_NAMES.find((each) => attributeName(each) === attribute);
    if (!name) return;
    const { fallback, check, role }: Attribute = ATTRIBUTES[name];
    // Stale first, so that the game that is on its way out is not played on under the new attributes.
    if (role === "table") this.#dealer.attributeSet(name, old === text);
    if (old === text) return;
    if (name === "texts") this.texts = text;
    if (check) this.#check(`bad-${attribute}`, () => text && check(text));
    const value = text || fallback === false ? readAttribute(name, text) : undefined;
    this.#store.apply((state) => ({
      ...(role === "setting" ? changeSetting(state, name as SettingName) : state),
      attributes: { ...state.attributes, [name]: value },
    }));
  }

  /** In another window's document Lit cannot style the root, and the StyleKeeper does. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    return this.ownerDocument === document ? super.createRenderRoot() : this.attachShadow({ mode: "open" });
  }

  /** The first table waits for its language, so that no reader sees English before it. */
  protected override shouldUpdate(): boolean {
    return this.hasUpdated || !this.#language.isAwaited();
  }

  protected override render(): TemplateResult {
    const scene = this.#scene;
    return tableView(scene, this.#input, this.#liveRegion(scene.words));
  }

  get #scene(): Scene {
    const state = shownState(this.#store.state);
    const layout = this.#fitter.layoutOf(tableOf(state).piles.length);
    return { state, words: state.words, layout, act: this.#act, later: this.#later };
  }

  readonly #act = (change: Change): void => this.#store.apply(byPlayer(change));

  readonly #input = (event: Event): void =>
    event.type === "keydown"
      ? handleKey(this.#scene, event as KeyboardEvent)
      : this.#pointer.handleEvent(event as PointerEvent);

  #checkMode(): void {
    if (isWatched(this.#store.state))
      throw new InputError("wrong-mode", `A table with mode="${this.mode}" cannot be played. Set mode="play" first.`);
  }

  #call(change: Change): void {
    this.#checkMode();
    this.#callInAnyMode(change);
  }

  /** A replay steps back and forth as a game does, and a diagram has no steps. */
  #step(change: Change): void {
    if (this.mode !== "view") this.#callInAnyMode(change);
  }

  /** A method that the page calls needs the deal on the table, and ends a lesson that hides it. */
  #callInAnyMode(change: Change): void {
    if (!isReady(this.#store.state))
      throw new InputError("not-ready", "The deal is not on the table yet. Await `ready` first.");
    this.#store.apply((state) => change({ ...state, lesson: null }));
  }

  /** The report waits for the deal, which would clear it, and by when the page is listening. */
  #check(code: string, attempt: () => void): void {
    let report: Change = (state) => mended(state, code);
    try {
      attempt();
    } catch (error) {
      report = (state) => fail(state, error);
    }
    void this.#dealer.ready.then(() => this.#store.apply(report));
  }
}
