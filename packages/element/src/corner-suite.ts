import type { GameRecord, Snapshot } from "@corner-suite/engine";
import { parseChoice } from "@corner-suite/engine/checks";
import { snapshotOf } from "@corner-suite/engine/game";
import type { CSSResultGroup, TemplateResult } from "lit";
import { App } from "./app.ts";
import { AttributeHost } from "./attribute-host.ts";
import type { DealOptions } from "./game/deal-request.ts";
import { DEAL_ATTRIBUTES } from "./game/dealer.ts";
import { SETTING_ATTRIBUTES, SETTING_NAMES, type Settings } from "./game/settings.ts";
import type { Statistics } from "./game/statistics.ts";
import { checkControls } from "./input/controls.ts";
import { FocusKeeper } from "./input/focus-keeper.ts";
import { tallyOf } from "./storage/keeper.ts";
import { cardStyles } from "./styles/cards.ts";
import { chromeStyles } from "./styles/chrome.ts";
import { tableStyles } from "./styles/table.ts";
import type { Texts } from "./texts/texts.ts";
import { tableView } from "./views/table.ts";

const THEMES = ["auto", "light", "dark"];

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
 *
 * @slot controls - Takes the place of the row of buttons.
 *
 * @csspart table - The felt, with everything on it.
 * @csspart title - The name of the deal.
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
 *
 * @cssprop [--corner-suite-card-width=104px] - The widest that a card gets.
 * @cssprop --corner-suite-felt - The colour of the table.
 * @cssprop --corner-suite-felt-text - Text on the table.
 * @cssprop --corner-suite-accent - Selections, targets and the main button.
 * @cssprop --corner-suite-panel - The background of dialogs.
 * @cssprop --corner-suite-panel-text - Text in dialogs.
 * @cssprop --corner-suite-card-face - The colour of a card's face.
 * @cssprop --corner-suite-card-back - The colour of a card's back.
 * @cssprop --corner-suite-red - Hearts and diamonds.
 * @cssprop --corner-suite-black - Spades and clubs.
 * @cssprop [--corner-suite-radius=16px] - The corners of the table.
 * @cssprop --corner-suite-font - The font of all text.
 */
export class CornerSuite extends AttributeHost {
  static override styles: CSSResultGroup = [tableStyles, cardStyles, chromeStyles];

  readonly #app: App = new App(this);

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  /** Resolves when the current deal is on the table, or has been refused. */
  get ready(): Promise<void> {
    return this.#app.dealer.ready;
  }

  /** What can be seen of the game. Null before the first deal, and if that was refused. */
  get position(): Snapshot | null {
    const { session, thinker, position } = this.#app;
    return session.current?.snapshot ?? (thinker.job === "deal" ? snapshotOf(position) : null);
  }

  /** The game as plain JSON, with its real deal. Null while there is none. */
  get record(): GameRecord | null {
    return this.#app.session.current?.play.record ?? null;
  }

  /** The switches as they stand: the player's choices, or else the attributes. */
  get settings(): Settings {
    return Object.fromEntries(SETTING_NAMES.map((name) => [name, this.#app.setting(name)])) as unknown as Settings;
  }

  /** The player's results under the rules on the table. */
  get statistics(): Statistics {
    const { name, piles } = this.#app.position.rules;
    const { lastWon: _, ...statistics } = tallyOf(this.#app.store.state, name, piles);
    return statistics;
  }

  /** The engine that gave the last answer. Null until something has needed one. */
  get engine(): "wasm" | "reference" | null {
    return this.#app.thinker.engine;
  }

  /** Replacements for any of the element's texts, as an object or as JSON. */
  get texts(): Texts {
    return this.#app.words.replacements;
  }

  set texts(texts: Texts | string | null | undefined) {
    this.#check("bad-texts", () => this.#app.words.replace(texts));
    this.requestUpdate();
  }

  /** Plays a move in notation: `d`, or a card and a pile such as `7H-3`. */
  play(move: string): void {
    this.#ready.actions.play(move, "api");
  }

  /** Takes back the last action, if there is one. */
  undo(): void {
    this.#ready.session.undo("api");
  }

  /** Plays the last undone action again, if there is one. */
  redo(): void {
    this.#ready.session.redo("api");
  }

  /** Starts the same deal again. */
  restart(): void {
    this.#ready.actions.restart();
  }

  /** Deals another game, by default of the same kind. Where a deal has to be searched for, await `ready`. */
  newGame(options?: DealOptions): void {
    this.#ready.dealer.newGame(options);
  }

  /** Opens a saved game, or a line of `corner-suite solve --format json`, given as an object or as text. */
  load(record: object | string): void {
    this.#ready.actions.load(record);
  }

  /** Shows a hint that does not look at the stock. `game-hint` follows. */
  hint(): void {
    this.#ready.help.hint();
  }

  /** Plays a win from this position, or else from the start. `game-hint` follows. */
  watchSolution(): void {
    this.#ready.help.solution();
  }

  /** Explains a lost game. `game-hint` follows. */
  review(): void {
    this.#ready.help.review();
  }

  /** Opens a dialog: the choice of a new game, the menu, or how to play. */
  open(dialog: "new" | "menu" | "rules"): void {
    this.#app.panels.open(parseChoice(dialog, ["new", "menu", "rules"], "bad-dialog", "a dialog"));
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    const setting = SETTING_NAMES.find((candidate) => SETTING_ATTRIBUTES[candidate] === name);
    if (name === "storage-key" || DEAL_ATTRIBUTES.includes(name)) this.#app.dealer.attributesChanged();
    else if (name === "texts") this.texts = value;
    else if (name === "theme")
      this.#check("bad-theme", () => parseChoice(value || "auto", THEMES, "bad-theme", "a theme"));
    else if (name === "controls") this.#check("bad-controls", () => checkControls(value ?? ""));
    else if (name === "worker-src") this.#app.thinker.restart();
    else if (setting) this.#app.changeSetting(setting, undefined);
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    return tableView(this.#app);
  }

  /** The report waits for the deal, which would clear it, and by when the page is listening. */
  #check(code: string, attempt: () => void): void {
    try {
      attempt();
      this.#app.notices.mended(code);
    } catch (error) {
      void this.ready.then(() => this.#app.fail(error));
    }
  }

  get #ready(): App {
    this.#app.dealer.assertReady();
    return this.#app;
  }
}
