import { DECK_SIZE, rankOf } from "../cards.ts";
import { InputError } from "../errors.ts";
import type { Fields } from "../fields.ts";
import type { Position } from "../position.ts";
import { hasBestScore, hasProofs } from "../rule-sets.ts";
import { scoreAfter } from "./replay.ts";
import { claimedStart } from "./start.ts";
import { everyLayout, layoutOf, MAX_LAYOUTS, WindowSearch } from "./window.ts";

/** What a check of one claim found. */
export interface Verification {
  /** `refuted` means that the evidence is false. `unchecked` means that there is none, or too much to go through. */
  readonly result: "confirmed" | "refuted" | "unchecked";
  /** Why, in a sentence. */
  readonly reason: string;
  /** How many layouts the check visited. */
  readonly layouts: number;
}

/** Checks a line of `solve --format json`, given as an object. Throws an `InputError` if it has no verdict. */
export function verify(claim: unknown): Verification {
  const fields = (claim ?? {}) as Fields;
  const { verdict } = fields;
  if (verdict === "unknown") return unchecked("It claims no verdict.");
  if (verdict !== "winnable" && verdict !== "unwinnable")
    throw new InputError("bad-claim", 'A claim is an object whose "verdict" is winnable, unwinnable or unknown.');
  try {
    return (verdict === "winnable" ? verifyWin : verifyLoss)(claimedStart(fields), fields);
  } catch (error) {
    if (error instanceof InputError) return refuted(error.message);
    throw error;
  }
}

function verifyWin(start: Position, { moves, proof, best }: Fields): Verification {
  if ((proof ?? best) != null) return refuted("A win comes with the evidence of a loss.");
  return moves == null ? unchecked("It has no moves.") : verifyMoves(start, moves, DECK_SIZE);
}

function verifyLoss(start: Position, { proof, best }: Fields): Verification {
  const { score, moves } = (best ?? {}) as Fields;
  const reached = best == null ? null : verifyMoves(start, moves, score);
  if (reached?.result === "refuted") return reached;
  if (proof == null) return unchecked("It has no proof.");
  if (!hasProofs(start.rules)) return unchecked("A proof shows nothing where held cards return.");
  const { from, to } = proof as Fields;
  if (reached && to !== (score as number) + 1) return refuted("The proof is not about the draw after the best score.");
  const checked = verifyProof(start, from, to);
  if (checked.result !== "confirmed" || !reached || hasBestScore(start.rules)) return checked;
  return unchecked("A proof does not limit the score where cards are set aside.", checked.layouts);
}

function verifyMoves(start: Position, moves: unknown, score: unknown): Verification {
  const placed = Array.isArray(moves) ? scoreAfter(start, moves) : null;
  if (placed === null) return refuted("The moves are not legal.");
  if (placed !== score) return refuted(`The moves place ${placed} cards, which is not what is claimed.`);
  return { result: "confirmed", reason: `The moves place ${placed} cards.`, layouts: 0 };
}

function verifyProof({ rules, piles, held, drawn, stock }: Position, from: unknown, to: unknown): Verification {
  const past = held.concat(...piles);
  const ranks = past.concat(drawn ?? [], stock).map(rankOf);
  const first = from === null ? past.length : from;
  // A card that is set aside never returns, so the first draws are never all placed.
  const isLostAsItLies = from === null && held.length > 0;
  if (!isWithin(first, past.length, DECK_SIZE) || !isWithin(to, isLostAsItLies ? first : first + 1, DECK_SIZE))
    return refuted("The proof's from and to are not draws of this game, in order.");

  // Pile moves lead from every layout to no new one, and none is legal while a drawn card waits.
  const movesAfter = from === null && drawn === null ? 0 : 1;
  const search = new WindowSearch(ranks.slice(first, to), rules.pileMoves ? movesAfter : Infinity);
  const holds =
    from === null
      ? isLostAsItLies || search.diesFrom(layoutOf(piles.map((pile) => pile.map(rankOf))))
      : everyLayout(ranks.slice(0, first), rules.piles, (layout) => search.diesFrom(layout));
  const { layouts } = search;
  if (layouts > MAX_LAYOUTS) return unchecked(`The proof passes the limit of ${MAX_LAYOUTS} layouts.`, layouts);
  if (!holds) return refuted(`From one of the proof's layouts, all the cards up to draw ${to} can be placed.`, layouts);
  return { result: "confirmed", reason: `No play places all the cards up to draw ${to}.`, layouts };
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

function refuted(reason: string, layouts = 0): Verification {
  return { result: "refuted", reason, layouts };
}

function unchecked(reason: string, layouts = 0): Verification {
  return { result: "unchecked", reason, layouts };
}
