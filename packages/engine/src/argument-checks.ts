import { type Card, parseCards } from "./cards.ts";
import { parseChoice, parseWhole } from "./checks.ts";
import { MAX_DEAL_NUMBER, parseDealNumber } from "./deal.ts";
import type {
  Batch,
  BatchResult,
  ChooseOptions,
  DealRange,
  FairPlayerName,
  PlayerName,
  ProveOptions,
} from "./engine.ts";
import { InputError, quote } from "./errors.ts";
import { checkFields, checkOptions, type Fields, type KnownFields, RULE_FIELDS } from "./fields.ts";
import type { Game } from "./game.ts";
import { checkView, isGame } from "./position-checks.ts";
import {
  DEFAULT_PILES,
  hasBestScore,
  RULE_SET_NAMES,
  type RuleSetName,
  type Rules,
  resolveRules,
} from "./rule-sets.ts";
import type { Table } from "./table.ts";
import type { View } from "./view.ts";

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

const SWITCHES = ["drawFirst", "winsOnly", "keepMoves", "explainLosses", "best"] as const;
type Switches = Readonly<Record<(typeof SWITCHES)[number], boolean>>;

/** A batch after its checks, with every default filled in. */
export interface CheckedBatch extends Switches {
  readonly rules: Rules;
  readonly player: PlayerName;
  readonly budget: number;
  readonly seed: number;
  readonly deals: DealRange | readonly (readonly Card[])[];
  readonly count: number;
  readonly position: View | null;
}

const BATCH_FIELDS: KnownFields = {
  ...RULE_FIELDS,
  deals: "object",
  player: "string",
  budget: "number",
  seed: "number",
  position: "object string",
  ...Object.fromEntries(SWITCHES.map((name) => [name, "boolean"])),
};

const BATCH_SIZES = { code: "bad-range", subject: "The number of deals in a batch", min: 0, max: MAX_BATCH_SIZE };

export function checkBatch(batch: Batch): CheckedBatch {
  const { moves } = checkFields(batch, BATCH_FIELDS, "bad-batch", "A batch");
  if ((moves as Partial<string> | undefined)?.length)
    throw new InputError("unknown-field", 'A batch has no "moves". To start after some, give it a "position".');
  const given = Array.isArray(batch.deals) ? batch.deals.length : (batch.deals as DealRange | undefined)?.count;
  const count = parseWhole(given, BATCH_SIZES);
  const position = batch.position === undefined ? null : checkView(batch.position);
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, parseSwitch(batch[name], name)])) as Switches;
  const { drawFirst, winsOnly, keepMoves, explainLosses, best } = switches;
  if ((keepMoves || explainLosses) && (drawFirst || winsOnly))
    throw new InputError("bad-batch", "keepMoves and explainLosses go with neither drawFirst nor winsOnly.");
  if (position) checkStart(batch, position, drawFirst);
  const rules = position?.rules ?? resolveRules(batch);
  const player = parsePlayerName(batch.player);
  if (best && (player !== "solver" || !hasBestScore(rules)))
    throw new InputError("bad-batch", "Only the solver gives best scores, and only under standard or strict.");
  return {
    rules,
    player,
    budget: parseBudget(batch.budget),
    seed: parseSeed(batch.seed),
    deals: Array.isArray(batch.deals)
      ? Array.from(batch.deals, parseCards)
      : checkRange((batch.deals as DealRange).from, count),
    count,
    position,
    ...switches,
  };
}

function parseSwitch(value: unknown, name: string): boolean {
  if (value === undefined || typeof value === "boolean") return value === true;
  throw new InputError("bad-batch", `A batch's ${name} is true or false, not ${quote(value)}.`);
}

function checkStart(batch: Batch, position: View, drawFirst: boolean): void {
  if (Array.isArray(batch.deals))
    throw new InputError("bad-range", "The deals of a position are a range of numbers, not lists of cards.");
  const { name, piles } = resolveRules({
    rules: batch.rules ?? position.rules.name,
    piles: batch.piles ?? position.rules.piles,
  });
  if (name !== position.rules.name || piles !== position.rules.piles)
    throw new InputError("bad-rules", `The batch's rules (${name}, ${piles} piles) are not those of its position.`);
  if (drawFirst && (position.drawn !== null || position.unseen.length === 0))
    throw new InputError("bad-batch", "With drawFirst, the position has to be ready for a draw.");
}

/** A call's options. A game's own field that stands among them, and not in the game, would be dropped with no word. */
export function optionsFor<Options extends object>(
  start: Game | Table,
  options: Options | undefined,
  known: KnownFields,
): Options {
  const checked = checkOptions(options, known);
  const { rules, piles, moves } = checked as Fields;
  if (!isGame(start)) return checked;
  const misplaced = [
    start.rules === undefined && RULE_SET_NAMES.indexOf(rules as RuleSetName) > 0 && "rules",
    start.piles === undefined && typeof piles === "number" && piles !== DEFAULT_PILES && "piles",
    start.moves === undefined && Array.isArray(moves) && moves.length > 0 && "moves",
  ].find(Boolean);
  if (misplaced) throw new InputError("unknown-field", `"${misplaced}" belongs in the game, not in the options.`);
  return checked;
}

export function solveOptionsOf(
  options: ProveOptions | undefined,
  start: Game | Table,
): { budget: number; prove: boolean } {
  const { budget, prove = false } = optionsFor(start, options, { budget: "number", prove: "boolean" });
  if (typeof prove !== "boolean") throw new InputError("bad-options", `prove is true or false, not ${quote(prove)}.`);
  return { budget: parseBudget(budget), prove };
}

export function seedOf(options: ChooseOptions | undefined, start: Game | Table): number {
  return parseSeed(optionsFor(start, options, { seed: "number" }).seed);
}

/** Checks that every deal of a range has a number. */
export function checkRange(first: unknown, count: number): DealRange {
  const from = parseDealNumber(first);
  if (count - 1 <= MAX_DEAL_NUMBER - from) return { from, count };
  throw new InputError("bad-range", `${count} deals from ${from} would pass the last deal number, ${MAX_DEAL_NUMBER}.`);
}

export function emptyBatchResult(count: number, wants: Pick<Batch, "keepMoves" | "explainLosses"> = {}): BatchResult {
  const none = (): Int8Array => new Int8Array(count).fill(-1);
  return {
    outcomes: new Uint8Array(count),
    scores: new Uint8Array(count),
    states: new Uint32Array(count),
    pilesNeeded: new Uint8Array(count),
    ...(wants.keepMoves && { moves: { codes: new Uint16Array(0), ends: new Uint32Array(count) } }),
    ...(wants.explainLosses && { losses: { causes: none(), draws: none(), noWinAfter: none() } }),
  };
}
