import type { Grade } from "@corner-suite/analysis";
import { localDate } from "@corner-suite/analysis/calendar";
import { parseGrade } from "@corner-suite/analysis/grades";
import type { Card, GameRecord, RuleSetName } from "@corner-suite/engine";
import { isCard, parseCards } from "@corner-suite/engine/cards";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { InputError, quote } from "@corner-suite/engine/errors";
import { parseMoves } from "@corner-suite/engine/notation";
import { createRecord } from "@corner-suite/engine/record";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { isSameDeal, type Play } from "./play.ts";

/** Which game to deal. Each field takes what the attribute of that name takes. */
export interface DealOptions {
  readonly deal?: string | number | readonly string[] | undefined;
  readonly difficulty?: string | undefined;
  readonly rules?: string | undefined;
  readonly piles?: string | number | undefined;
}

export const DEAL_ATTRIBUTES = ["deal", "difficulty", "rules", "piles", "moves", "link"];
const KEYWORDS = ["winnable", "daily", "random"] as const;
type Keyword = (typeof KEYWORDS)[number];

/** Options after their checks, with the defaults filled in. */
export interface DealRequest {
  readonly deal: Keyword | number | readonly Card[];
  readonly difficulty: Grade;
  readonly rules: RuleSetName;
  readonly piles: number;
  /** Whether the deal is only shown, and leaves the player's own game in place until they move. */
  readonly isVisit?: boolean;
}

export function parseRequest({ deal = "winnable", difficulty = "easy", rules, piles }: DealOptions): DealRequest {
  const resolved = resolveRules({ rules: rules as RuleSetName, piles: piles as number });
  return {
    deal: parseDeal(String(deal)),
    difficulty: parseGrade(difficulty),
    rules: resolved.name,
    piles: resolved.piles,
  };
}

function parseDeal(text: string): DealRequest["deal"] {
  const keyword = KEYWORDS.find((word) => word === text.trim().toLowerCase());
  if (keyword) return keyword;
  if (/^\s*\d+\s*$/.test(text)) return parseDealNumber(text.trim());
  const cards =
    text
      .toUpperCase()
      .replaceAll("10", "T")
      .match(/[^\s,]+/g) ?? [];
  if (cards.some(isCard)) return parseCards(cards);
  throw new InputError("bad-deal", `${quote(text)} is not a deal. Give a number, 52 cards, winnable, daily or random.`);
}

/** The game that a request for one particular deal names, after some moves. Null for a kind of deal. */
export function namedRecord(request: DealRequest, moves = ""): GameRecord | null {
  if (typeof request.deal !== "string")
    return parseRecord({ ...createRecord(request.deal, request), moves: parseMoves(moves) });
  if (moves) throw new InputError("bad-moves", "Moves need their deal: give its number or its 52 cards.");
  return null;
}

/** Whether the attributes that were set leave room for a stored game. `named` is the game that they spell out. */
export function allows(options: DealOptions, request: DealRequest, named: GameRecord | null, stored: Play): boolean {
  const { record, date } = stored;
  if (options.rules !== undefined && request.rules !== record.rules) return false;
  if (options.piles !== undefined && request.piles !== record.piles) return false;
  if (request.deal === "daily") return date === localDate();
  if (!named) return true;
  return isSameDeal(named, record) && named.moves.every((move, index) => move === record.moves[index]);
}
