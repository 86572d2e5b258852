import type { Grade, GradedDeal } from "@corner-suite/analysis";
import { localDate } from "@corner-suite/analysis/calendar";
import { hasDealTable, tableDailyDeal, tableDeal } from "@corner-suite/analysis/deal-table";
import { DECK } from "@corner-suite/engine/cards";
import { startPosition } from "@corner-suite/engine/position";
import { createRecord, restart as rewind } from "@corner-suite/engine/record";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { message } from "../texts/words.ts";
import type { DealWanted } from "../thinking/jobs.ts";
import { allows, type DealOptions, type DealRequest, namedRecord, parseRequest } from "./deal-request.ts";
import { importGame } from "./imported-game.ts";
import { showLine } from "./line.ts";
import { fail, say } from "./notices.ts";
import { importedPlay, newPlay, type Origin, type Play } from "./play.ts";
import { start } from "./session.ts";
import { gameOf, type State, tableOf } from "./state.ts";

/** The kind of deal that a new game gets unless another is asked for. */
export function nextKind({ game }: State): Origin["next"] {
  return game?.play.next ?? "easy";
}

/** Whatever the options leave out stays as in the game on the table. */
export function newGame(state: State, options: DealOptions = {}): State {
  const { name, piles } = tableOf(state).rules;
  const isRandom = nextKind(state) === "random";
  const request = parseRequest({
    deal: options.deal ?? (isRandom && !options.difficulty ? "random" : "winnable"),
    difficulty: options.difficulty ?? (isRandom ? "easy" : nextKind(state)),
    rules: options.rules ?? name,
    piles: options.piles ?? piles,
  });
  return deal({ ...state, problem: null }, request);
}

export function restart(state: State): State {
  const { play } = gameOf(state);
  return start(state, newPlay(rewind(play.record), play), "restart");
}

export function load(state: State, input: unknown): State {
  const { record, isSolution } = importGame(input);
  const next = start({ ...state, problem: null }, importedPlay(record, nextKind(state)), "load");
  return isSolution ? showLine(next, { kind: "solution", moves: record.undone, isPlaying: false }) : next;
}

/** Puts on the table the game that the attributes ask for, or the stored one where they leave room for it. */
export function dealAsAsked(state: State, options: DealOptions & { moves?: string }, stored: Play | null): State {
  try {
    const { moves } = options;
    const request = parseRequest(options);
    const named = moves || typeof request.deal !== "string" ? namedRecord(request, moves ?? "") : null;
    if (stored && allows(options, request, named, stored)) return start(state, stored, "resume");
    return named && moves ? start(state, importedPlay(named, request.difficulty), "load") : deal(state, request);
  } catch (error) {
    return fail(stored ? start(state, stored, "resume") : state, error);
  }
}

/** Deals what a search has found, or else at random. */
export function dealFound(state: State, found: GradedDeal | null, wanted: Omit<DealWanted, "seed">): State {
  const next = dealOut(state, wanted, found?.deal ?? randomNumber(), found?.grade, found && wanted.date);
  if (!found) return say(next, message("dealtAtRandom"));
  if (wanted.date || found.grade === wanted.difficulty) return next;
  return say(next, (words) => words.text("otherGrade", { grade: words.text(found.grade) }));
}

function deal(state: State, request: DealRequest): State {
  if (typeof request.deal !== "string") return dealOut(state, request, request.deal);
  if (request.deal === "random") return dealOut(state, request, randomNumber());
  const date = request.deal === "daily" ? localDate() : null;
  const input = { ...request, date, seed: randomNumber() };
  if (hasDealTable(request)) return dealFound(state, date ? tableDailyDeal(date) : anotherDeal(state, input), input);
  const opening = startPosition(resolveRules(request), DECK);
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
  const next = request.deal === "random" ? "random" : request.difficulty;
  return start(state, newPlay(createRecord(cards, request), { grade, date, next }));
}

/** Short enough to read out to a friend. */
function randomNumber(): number {
  return Math.floor(Math.random() * 1e9);
}
