import type { Grade, GradedDeal } from "@corner-suite/analysis";
import { isInTable, tableDailyDeal, tableDeal } from "@corner-suite/analysis/deal-table";
import type { GameRecord } from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { CornerSuiteError, InputError } from "@corner-suite/engine/errors";
import { startPosition } from "@corner-suite/engine/position";
import { newRecord, seek } from "@corner-suite/engine/record";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { message } from "../texts/words.ts";
import type { DealWanted } from "../thinking/jobs.ts";
import { allows, type DealOptions, type DealRequest, namedRecord, parseRequest } from "./deal-request.ts";
import { importGame } from "./imported-game.ts";
import { type LinkFields, parseLink } from "./link.ts";
import { fail, say } from "./notices.ts";
import { type DealKind, hasMoves, importedPlay, newPlay, type Play, savedGame } from "./play.ts";
import { keep, setTable, start, undo } from "./session.ts";
import { gameOf, isWatched, type State, tableOf } from "./state.ts";

/** The kind of deal that a new game gets unless another is asked for. */
export function nextKind({ game }: State): DealKind {
  return game?.play.next ?? "easy";
}

/** Whatever the options leave out stays as in the game on the table. */
export function newGame(state: State, options: DealOptions = {}): State {
  const { name, piles } = tableOf(state).rules;
  const kind = nextKind(state);
  const isRandom = kind === "random";
  const { date, start, goal } = state.attributes;
  const request = parseRequest({
    date: options.date ?? date,
    start: options.start,
    // The goal of a position goes with it.
    goal: options.goal !== undefined || start ? options.goal : goal,
    deal: options.deal ?? (isRandom && !options.difficulty ? "random" : "winnable"),
    difficulty: options.difficulty ?? (isRandom ? "easy" : kind),
    rules: options.rules ?? name,
    piles: options.piles ?? piles,
  });
  return deal({ ...state, problem: null }, request);
}

export function restart(state: State): State {
  const { play } = gameOf(state);
  if (isWatched(state)) return undo(state, "api", 0);
  const [kept] = keep(state, play);
  return start(kept, newPlay({ ...play.record, moves: [], undone: [] }, play, play.next), "restart");
}

export function load(state: State, input: unknown): State {
  const { verdict, ...saved } = importGame(input);
  const next = start({ ...state, problem: null }, importedPlay(saved, nextKind(state)), "load");
  const text = verdict === "unwinnable" ? "openedLost" : verdict === "unknown" && "openedUndecided";
  return text ? say(next, (words) => words.text(text, { game: words.title(saved) })) : next;
}

/** Goes back to one of the recent games. */
export function resume(state: State, id: string): State {
  const play = state.recent.find((other) => other.id === id);
  return play && id !== state.game?.play.id ? start({ ...state, problem: null }, play, "resume") : state;
}

/** The attributes that choose a table. */
type Asked = DealOptions & { readonly moves?: string; readonly link?: string };

/**
 * Puts on the table what the link names, or else what the other attributes ask for. On the first look into a storage,
 * that is the latest stored game for which they leave room.
 */
export function dealAsAsked(state: State, asked: Asked, isFirstLook = false): State {
  const stored = isFirstLook && !isWatched(state) ? state.recent : [];
  let link: LinkFields | null = {};
  try {
    link = parseLink(asked.link ?? "");
    if (link) return dealLinked(state, link);
    const origin = pinnedDay(asked);
    const request = parseRequest({ ...asked, ...origin });
    const named = namedRecord(request, asked.moves);
    const next = { ...state, allows: (play: Play) => allows(asked, request, named, play) };
    const play = stored.find(next.allows) ?? dailyGame(state, request);
    if (play) return start(next, play, "resume", true);
    return dealNamed(next, { ...request, isVisit: stored.some(hasMoves) }, named, origin);
  } catch (cause) {
    const next = { ...state, allows: null };
    const error = link && Object.keys(link).length > 0 ? damagedLink(cause) : cause;
    if (stored[0]) return fail(start(next, stored[0], "resume", true), error);
    return fail(link && !state.game ? dealWhatIsLeft(next, link) : next, error);
  }
}

/** The cards of a pinned day are known, so it can come with moves, as its deal's number can. */
function pinnedDay(asked: Asked): Pick<LinkFields, "deal" | "date"> {
  if (!asked.moves || !asked.date) return {};
  const request = parseRequest(asked);
  if (!request.date || !isInTable(resolveRules(request))) return {};
  return { deal: `${tableDailyDeal(request.date).deal}`, date: request.date };
}

/** Changes only the mode: the player's own game, or one that the page has loaded, stays. Null if there is neither. */
export function keepOwnGame(state: State): State | null {
  const shown = state.game?.play;
  const own = state.recent.find(({ gameId }) => gameId === shown?.gameId);
  if (!own) {
    if (shown?.uncounted !== "loaded" || state.attributes.moves || state.attributes.link) return null;
    return start(state, importedPlay({ ...shown, record: seek(shown.record, Infinity) }, shown.next), "load");
  }
  if (!isWatched(state)) return setTable(state, own, "resume");
  return start(state, { ...own, record: { ...own.record, undone: [] } }, "resume");
}

function dealLinked(state: State, link: LinkFields): State {
  // Beside a deal's number the date is only its title, and need not be a good one.
  const options = { ...link, date: link.deal === "daily" ? link.date : undefined } as DealOptions;
  const request = { ...parseRequest(options), isVisit: true };
  const next = { ...state, allows: null };
  const begun = dailyGame(state, request);
  return begun ? start(next, begun, "resume", true) : dealNamed(next, request, namedRecord(request, link.moves), link);
}

/** Whoever comes back to a day's deal wants the game that they have begun. */
function dailyGame(state: State, request: DealRequest): Play | undefined {
  if (!request.date || isWatched(state)) return undefined;
  return state.recent.find((play) => hasMoves(play) && allows(request, request, null, play));
}

function damagedLink(cause: unknown): unknown {
  if (!(cause instanceof CornerSuiteError)) return cause;
  const detail = cause.message.replace("the saved game", "its game");
  return new InputError("bad-link", `This link is damaged, or was cut short. ${detail}`);
}

/** A link that was cut short on its way has usually lost the end of its moves. */
function dealWhatIsLeft(state: State, link: LinkFields): State {
  try {
    return dealLinked(state, { ...link, moves: "" });
  } catch {
    return dealLinked(state, {});
  }
}

function dealNamed(state: State, request: DealRequest, named: GameRecord | null, link: LinkFields): State {
  if (!named) return deal(state, request);
  const saved = savedGame(named, link);
  const next = saved.grade ?? request.difficulty;
  return named.moves.length > 0
    ? start(state, importedPlay(saved, next), "load", request.isVisit)
    : start(state, newPlay(named, saved, next), "deal", request.isVisit);
}

/** Deals what a search has found, or else at random. */
export function dealFound(state: State, found: GradedDeal | null, wanted: Omit<DealWanted, "seed">): State {
  const next = dealOut(state, wanted, found?.deal ?? randomNumber(), found?.grade, found && wanted.date);
  return found ? next : say(next, message("dealtAtRandom"));
}

function deal(state: State, request: DealRequest): State {
  if (typeof request.deal !== "string") return dealOut(state, request, request.deal);
  const rules = resolveRules(request);
  // A diagram of a deal shows an empty table, which is not worth a search.
  if (request.deal === "random" || (isWatched(state) && !isInTable(rules)))
    return dealOut(state, request, randomNumber());
  const { date } = request;
  const input = { ...request, seed: randomNumber() };
  if (isInTable(rules)) return dealFound(state, date ? tableDailyDeal(date) : anotherDeal(state, input), input);
  const opening = startPosition(rules, DECK);
  return { ...start(state, null), opening, question: { name: "deal", input } };
}

function anotherDeal({ game }: State, { difficulty, seed }: DealWanted): GradedDeal {
  const found = tableDeal(difficulty, seed);
  return `${found.deal}` === game?.play.record.deal ? tableDeal(difficulty, seed + 1) : found;
}

function dealOut(
  state: State,
  request: DealRequest,
  cards: number | readonly string[],
  grade: Grade | null = null,
  date: string | null = null,
): State {
  const next = request.deal === "random" && !request.start ? "random" : request.difficulty;
  return start(state, newPlay(newRecord(cards, request), { grade, date }, next), "deal", request.isVisit);
}

/** Short enough to read out to a friend. */
function randomNumber(): number {
  return Math.floor(Math.random() * 1e9);
}
