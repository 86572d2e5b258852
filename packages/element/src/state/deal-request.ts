import type { Grade } from "@corner-suite/analysis";
import { dayNumber, localDate } from "@corner-suite/analysis/calendar";
import { parseGrade } from "@corner-suite/analysis/grades";
import type { Card, GameRecord, RuleSetName } from "@corner-suite/engine";
import { isCard, parseCards } from "@corner-suite/engine/cards";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { InputError, quote } from "@corner-suite/engine/errors";
import { parseMoves } from "@corner-suite/engine/notation";
import { newRecord, parseGoal } from "@corner-suite/engine/record";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { isSameDeal, type Play } from "./play.ts";

/** Which game to deal. Each field takes what the attribute of that name takes. */
export interface DealOptions {
  readonly deal?: string | number | readonly string[] | undefined;
  readonly difficulty?: Grade | undefined;
  readonly rules?: RuleSetName | undefined;
  readonly piles?: string | number | undefined;
  readonly date?: string | null | undefined;
  readonly start?: string | undefined;
  readonly goal?: string | number | null | undefined;
}

const KEYWORDS = ["winnable", "daily", "random"] as const;
type Keyword = (typeof KEYWORDS)[number];

/** Options after their checks, with the defaults filled in. */
export interface DealRequest {
  readonly deal: Keyword | number | readonly Card[];
  readonly difficulty: Grade;
  readonly rules: RuleSetName;
  readonly piles: number;
  /** The day of a daily deal. */
  readonly date: string | null;
  readonly start?: string;
  readonly goal?: number;
  /** Whether the deal is only shown, and leaves the player's own game in place until they move. */
  readonly isVisit?: boolean;
}

export function parseRequest(options: DealOptions): DealRequest {
  const { deal = "winnable", difficulty = "easy", rules, piles, date, start, goal } = options;
  const resolved = resolveRules({ rules, piles: piles as number });
  const wanted = start ? parseFuture(`${deal}`, start) : parseDeal(`${deal}`);
  if (date) dayNumber(date);
  return {
    deal: wanted,
    difficulty: parseGrade(difficulty),
    rules: resolved.name,
    piles: resolved.piles,
    date: wanted === "daily" ? date || localDate() : null,
    start: start ? withPlainCards(start) : undefined,
    goal: goal === undefined || goal === null ? undefined : parseGoal(goal),
  };
}

/** A position that lists its stock has the same future whatever the number. */
function parseFuture(deal: string, start: string): number | "random" {
  if (/stock/.test(start)) return 0;
  return /^\s*\d+\s*$/.test(deal) ? parseDealNumber(deal.trim()) : "random";
}

/** `10h` is `TH`. */
function withPlainCards(text: string): string {
  return `${text}`.replace(/\b(10|\w)[cdhs]\b/gi, (card) => card.toUpperCase().replace("10", "T"));
}

function parseDeal(text: string): DealRequest["deal"] {
  const keyword = KEYWORDS.find((word) => word === text.trim().toLowerCase());
  if (keyword) return keyword;
  if (/^\s*\d+\s*$/.test(text)) return parseDealNumber(text.trim());
  const cards = withPlainCards(text).match(/[^\s,]+/g) ?? [];
  if (cards.some(isCard)) return parseCards(cards);
  throw new InputError("bad-deal", `${quote(text)} is not a deal. Give a number, 52 cards, winnable, daily or random.`);
}

/** The game that a request for one particular deal names, after some moves. Null for a kind of deal. */
export function namedRecord(request: DealRequest, moves = ""): GameRecord | null {
  if (typeof request.deal !== "string")
    return parseRecord({ ...newRecord(request.deal, request), moves: parseMoves(moves) });
  const cure = request.start ? "a deal number, or the position's stock" : "its number or its 52 cards";
  if (moves) throw new InputError("bad-moves", `Moves need their deal: give ${cure}.`);
  return null;
}

/** Whether the attributes that were set leave room for a stored game. `named` is the game that they spell out. */
export function allows(options: DealOptions, request: DealRequest, named: GameRecord | null, stored: Play): boolean {
  const { record, date } = stored;
  if (options.rules !== undefined && request.rules !== record.rules) return false;
  if (options.piles !== undefined && request.piles !== record.piles) return false;
  if ((named || request.date || request.start || request.goal) && request.goal !== record.goal) return false;
  if (request.date) return date === request.date;
  if (request.start && newRecord(0, request).start !== record.start) return false;
  if (!named) return true;
  return isSameDeal(named, record) && named.moves.every((move, index) => move === record.moves[index]);
}
