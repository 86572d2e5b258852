import { type Card, parseCards } from "./cards.ts";
import { parseChoice, parseWhole } from "./checks.ts";
import { MAX_DEAL_NUMBER, parseDealNumber } from "./deal.ts";
import type { Batch, BatchResult, DealRange, FairPlayerName, PlayerName } from "./engine.ts";
import { InputError } from "./errors.ts";
import { type Rules, resolveRules } from "./rule-sets.ts";

/** The states that the solver may search for one deal, unless it is told otherwise. */
export const DEFAULT_BUDGET: number = 4_000_000;
/** The largest budget whose states fit in memory on both engines. */
export const MAX_BUDGET: number = 16_000_000;
export const MAX_BATCH_SIZE = 10_000_000;

export const FAIR_PLAYER_NAMES: readonly FairPlayerName[] = ["random", "greedy", "expert"];
export const PLAYER_NAMES: readonly PlayerName[] = ["solver", ...FAIR_PLAYER_NAMES];

export function parseBudget(value: unknown = DEFAULT_BUDGET): number {
  return parseWhole(value, { code: "bad-budget", subject: "A budget that fits in memory", min: 0, max: MAX_BUDGET });
}

export function parseSeed(value: unknown = 0): number {
  return parseWhole(value, { code: "bad-seed", subject: "A seed", min: 0, max: Number.MAX_SAFE_INTEGER });
}

export function parseFairPlayerName(value: unknown): FairPlayerName {
  return parseChoice(value, FAIR_PLAYER_NAMES, "bad-player", "a fair player");
}

export function parsePlayerName(value: unknown = "solver"): PlayerName {
  return parseChoice(value, PLAYER_NAMES, "bad-player", "a player");
}

/** A batch after its checks, with every default filled in. */
export interface CheckedBatch {
  readonly rules: Rules;
  readonly player: PlayerName;
  readonly budget: number;
  readonly seed: number;
  readonly deals: DealRange | readonly (readonly Card[])[];
  readonly count: number;
}

export function checkBatch(batch: Batch): CheckedBatch {
  const count = parseWhole(
    Array.isArray(batch.deals) ? batch.deals.length : (batch.deals as DealRange | undefined)?.count,
    {
      code: "bad-range",
      subject: "The number of deals in a batch",
      min: 0,
      max: MAX_BATCH_SIZE,
    },
  );
  return {
    rules: resolveRules(batch),
    player: parsePlayerName(batch.player),
    budget: parseBudget(batch.budget),
    seed: parseSeed(batch.seed),
    deals: "count" in batch.deals ? checkRange(batch.deals.from, count) : batch.deals.map((cards) => parseCards(cards)),
    count,
  };
}

/** Checks that every deal of a range has a number. */
export function checkRange(first: unknown, count: number): DealRange {
  const from = parseDealNumber(first);
  if (count - 1 <= MAX_DEAL_NUMBER - from) return { from, count };
  throw new InputError("bad-range", `${count} deals from ${from} would pass the last deal number, ${MAX_DEAL_NUMBER}.`);
}

export function emptyBatchResult(count: number): BatchResult {
  return {
    outcomes: new Uint8Array(count),
    scores: new Uint8Array(count),
    states: new Uint32Array(count),
    pilesNeeded: new Uint8Array(count),
  };
}
