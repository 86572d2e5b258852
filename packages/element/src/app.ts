import type { Position } from "@corner-suite/engine";
import { CornerSuiteError } from "@corner-suite/engine/errors";
import type { AttributeHost } from "./attribute-host.ts";
import { type GameEvent, Outbox } from "./events.ts";
import { Actions } from "./game/actions.ts";
import { Dealer } from "./game/dealer.ts";
import { Guide } from "./game/guide.ts";
import { Session } from "./game/session.ts";
import type { Settings } from "./game/settings.ts";
import { type ControlName, controlsIn } from "./input/controls.ts";
import { Pointer } from "./input/pointer.ts";
import { Selection } from "./input/selection.ts";
import { Loader } from "./loader.ts";
import { Notices } from "./notices.ts";
import { Panels } from "./panels/panels.ts";
import { keep } from "./storage/keeper.ts";
import { Store } from "./storage/store.ts";
import { Words } from "./texts/words.ts";
import { Help } from "./thinking/help.ts";
import { Thinker } from "./thinking/thinker.ts";
import { Motion } from "./views/motion.ts";

/** One element's controllers, and the order in which they hear of a change to the game. */
export class App {
  readonly host: AttributeHost;
  readonly words = new Words();
  readonly session = new Session((events) => this.#changed(events));
  readonly store = new Store((error) => this.fail(error));
  readonly notices = new Notices(this);
  readonly actions = new Actions(this);
  readonly help = new Help(this);
  readonly selection = new Selection(this);
  readonly loader: Loader;
  readonly dealer: Dealer;
  readonly guide: Guide;
  readonly thinker: Thinker;
  readonly pointer: Pointer;
  readonly panels: Panels;
  readonly motion: Motion;
  readonly #outbox: Outbox;

  constructor(host: AttributeHost) {
    this.host = host;
    this.loader = new Loader(this);
    this.dealer = new Dealer(this);
    this.guide = new Guide(this);
    this.thinker = new Thinker(this);
    this.pointer = new Pointer(this);
    this.panels = new Panels(this);
    this.motion = new Motion(host);
    this.#outbox = new Outbox(host);
  }

  /** What the table shows: the game, or the empty table before it. */
  get position(): Position {
    return this.session.current?.position ?? this.dealer.opening;
  }

  get hasGame(): boolean {
    return this.dealer.isReady && this.session.current !== null;
  }

  get isPlaying(): boolean {
    return this.hasGame && this.session.game.snapshot.status === "playing";
  }

  /** The player's choice, or else the attribute's. */
  setting(name: keyof Settings): boolean {
    return this.store.state.settings[name] ?? this.host[name];
  }

  /** `undefined` hands the setting back to its attribute. */
  changeSetting(name: keyof Settings, value: boolean | undefined): void {
    this.store.update(({ settings }) => ({ settings: { ...settings, [name]: value } }));
    this.selection.clear();
    if (name === "autoDraw") this.actions.drawIfSafe();
    this.help.peek();
  }

  /** Whether the `controls` attribute leaves the player this control, with its key. */
  offers(control: ControlName): boolean {
    return controlsIn(this.host.controls || "all").some((name) => name === "all" || name === control);
  }

  redraw(): void {
    this.host.requestUpdate();
  }

  /** Drops whatever was under way for the position on the table. */
  interrupt(): void {
    this.#forgetPosition();
    this.guide.show(null);
  }

  /** Shows bad input to the player, and tells the page. Any other error is a bug, and is thrown on. */
  fail(error: unknown): void {
    if (!(error instanceof CornerSuiteError)) throw error;
    const detail = { code: error.code, message: error.message };
    this.notices.problem = detail;
    this.redraw();
    this.#outbox.send([{ type: "game-error", detail }]);
  }

  #forgetPosition(): void {
    this.thinker.drop();
    this.help.forget();
    this.pointer.cancel();
    this.selection.clear();
    this.motion.calm();
    this.panels.isEndingClosed = false;
    this.notices.note = null;
  }

  #changed(events: GameEvent[]): void {
    const hasStarted = events.some(({ type }) => type === "game-start");
    if (hasStarted || !this.session.current) this.interrupt();
    else if (events.some(({ type }) => type === "game-move")) this.#forgetPosition();
    for (const { type, detail } of events) {
      if (type === "game-move") this.guide.follow(detail);
      if (type === "game-end" && detail.result === "won") this.motion.celebrate();
    }
    this.notices.describe(events);
    keep(this, events);
    this.help.peek();
    this.redraw();
    this.#outbox.send(events);
    if (hasStarted && this.session.current?.play.record.moves.length === 0) this.actions.drawIfSafe();
  }
}
