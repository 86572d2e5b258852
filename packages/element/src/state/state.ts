import type { TurnReview } from "@corner-suite/analysis";
import type { Card, Move, Position, Verdict } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { InputError } from "@corner-suite/engine/errors";
import { startPosition } from "@corner-suite/engine/position";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import type { Properties } from "../attributes.ts";
import type { GameErrorDetail, GameEvent } from "../events.ts";
import type { LaterKey } from "../texts/later-texts.ts";
import { type Message, Words } from "../texts/words.ts";
import type { Job, Reply, Routes } from "../thinking/jobs.ts";
import { offers } from "./offers.ts";
import type { Current, Play } from "./play.ts";
import { EMPTY_PROFILE, type Profile } from "./profile.ts";
import { type Settings, SPEEDS, type SwitchName } from "./settings.ts";

/** What the player has in hand, whether by touch, mouse or keys. */
export interface Interaction {
  readonly kind: "idle" | "picked" | "dragging";
  readonly card?: Card;
  /** For a run, the way to each pile, once it is known. */
  readonly routes?: Routes;
  /** The pile on which a dragged card would land. */
  readonly hovered?: number;
}

/** Moves to step through or to have played, of which `done` have been made. */
export interface Line {
  readonly kind: "hint" | "solution" | "run";
  readonly moves: readonly Move[];
  readonly reason?: Message;
  readonly done: number;
  readonly isPlaying: boolean;
  readonly runs?: readonly CarriedRun[];
  /** Whether one of the runs is on its way. */
  readonly isCarrying?: boolean;
}

/** The moves of a line from `start` to before `end`, which carry a run and are shown as one step. */
export interface CarriedRun {
  readonly start: number;
  readonly end: number;
  /** The run's base and the pile that it goes to. */
  readonly move: Move;
  readonly advice: Message;
}

/** A sentence for the player. `action` is a way past a warning. */
export interface Note {
  readonly text: Message;
  readonly isRefusal?: boolean;
  readonly action?: { readonly label: Message; readonly change: Change };
}

export type PanelName = "new" | "menu" | "lessons" | "rules" | "review";

/** The open dialog. */
export interface Panel {
  readonly name: PanelName;
  /** What was wrong with the player's input. */
  readonly error?: GameErrorDetail;
  /** The games of a file that holds several, of which the player is to choose one. */
  readonly games?: readonly string[];
  /** The game under review, which need not be the one on the table, and what is known of it so far. */
  readonly play?: Play;
  readonly review?: TurnReview;
  /** The draw that the player has chosen in a review, and how many steps of its better moves have been shown. */
  readonly draw?: number;
  readonly step?: number | undefined;
}

/** A lesson, which is played on a table of its own while the player's game waits beneath. */
export interface Lesson {
  readonly index: number;
  readonly verdict: "open" | "done" | "wrong";
  /** The task, the moral or the reason, by the verdict. */
  readonly text: LaterKey;
  readonly wantsCardMove: boolean;
  readonly table: State;
  /** Makes the player's change on that table. It comes with the lesson, since its code loads on demand. */
  readonly take: (state: State, change: Change) => State;
}

/** What belongs to the position on the table, and goes with it. */
interface Moment {
  readonly interaction: Interaction;
  readonly question: Job | null;
  readonly outlook: Verdict | null;
  /** The last chance to win that was worked out, and for which position. The value is null if it could not be. */
  readonly chance: { readonly position: Position; readonly value: number | null } | null;
  readonly note: Note | null;
  readonly isEndingClosed: boolean;
}

/** All that the element knows. It never changes: a `Change` gives the next one. */
export interface State extends Moment {
  readonly game: Current | null;
  /** The empty table that is shown while there is no game. */
  readonly opening: Position;
  /** Those that are set, by their properties' names. */
  readonly attributes: Readonly<Partial<Properties>>;
  /** Whether attributes have changed that call for another deal. */
  readonly isStale: boolean;
  /** Whether an automatic draw may follow the last change, and if so whether undo takes the two back together. */
  readonly mayDraw: "joined" | "alone" | null;
  /** While the game's time runs: since when, in `performance.now()`, and from what reading of which game. */
  readonly clock: { readonly id: string; readonly elapsed: number; readonly since: number } | null;
  /** Whether the page is hidden, or the element is out of it. */
  readonly isHidden: boolean;
  readonly profile: Profile;
  /** The player's own game, and then the games before it. A table that is only being looked at is not among them. */
  readonly recent: readonly Play[];
  /** The id of the game that was just left, until the player moves. */
  readonly wayBack: string | null;
  /** Whether the attributes leave room for a stored game. Null if a link has chosen the table. */
  readonly allows: ((play: Play) => boolean) | null;
  readonly words: Words;
  readonly line: Line | null;
  readonly engine: Reply["engine"] | null;
  /** Stays until it is dismissed, or a new game is asked for. */
  readonly problem: GameErrorDetail | null;
  readonly panel: Panel | null;
  readonly lesson: Lesson | null;
  /** While a lesson's table is shown: the state that it lies over, which the dialogs are about. */
  readonly beneath?: State | undefined;
  /** What the change under way has for the page, and for screen readers. The store passes both on, and empties them. */
  readonly events: readonly GameEvent[];
  readonly spoken: readonly Message[];
}

export type Change = (state: State) => State;

export const NEW_MOMENT: Moment = {
  interaction: { kind: "idle" },
  question: null,
  outlook: null,
  chance: null,
  note: null,
  isEndingClosed: false,
};

export const FIRST_STATE: State = {
  ...NEW_MOMENT,
  game: null,
  opening: startPosition(resolveRules(), DECK),
  attributes: {},
  isStale: true,
  mayDraw: null,
  clock: null,
  isHidden: false,
  profile: EMPTY_PROFILE,
  recent: [],
  wayBack: null,
  allows: null,
  words: new Words(),
  line: null,
  engine: null,
  problem: null,
  panel: null,
  lesson: null,
  events: [],
  spoken: [],
};

export function gameOf({ game }: State): Current {
  if (game) return game;
  throw new InputError("no-game", "There is no game on the table. Mend the attributes, or call newGame().");
}

export function tableOf({ game, opening }: State): Position {
  return game?.position ?? opening;
}

export function isReady({ isStale, question }: State): boolean {
  return !isStale && question?.name !== "deal";
}

export function hasGame(state: State): boolean {
  return isReady(state) && state.game !== null;
}

export function isPlaying(state: State): boolean {
  return isReady(state) && state.game?.status === "playing";
}

/** A diagram or a replay is only watched: nothing alters its game, and nothing of it is kept. */
export function isWatched({ attributes: { mode } }: State): boolean {
  return mode === "view" || mode === "replay";
}

/** Help that cannot be counted out, such as a solution or the peek, needs the Hint button and no limit on it. */
export function hasFreeHelp(state: State): boolean {
  return offers(state, "hint") && state.attributes.maxHints === undefined;
}

export function isOffered(state: State, name: SwitchName): boolean {
  if (name === "peek" || name === "showChance") return hasFreeHelp(state) && !isWatched(state);
  return !isWatched(state) || (name !== "autoDraw" && name !== "timer");
}

/** The player's choice, or else the attribute's. */
export function setting(state: State, name: SwitchName): boolean {
  const choice = state.profile.settings.get(name)?.value;
  return isOffered(state, name) && (choice ? choice === "true" : (state.attributes[name] ?? false));
}

/** Likewise, passing over a stored or written value that is no speed. */
export function speedOf({ profile, attributes }: State): Settings["speed"] {
  const choices = [profile.settings.get("speed")?.value, attributes.speed] as Settings["speed"][];
  return choices.find((speed) => SPEEDS.includes(speed)) ?? "normal";
}
