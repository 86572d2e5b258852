import { InputError, RULE_SET_NAMES, type RuleSetName } from "@corner-suite/engine";
import { parseBudget, parseSeed } from "@corner-suite/engine/argument-checks";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { quote } from "@corner-suite/engine/errors";
import { checkOptions, type KnownFields } from "@corner-suite/engine/fields";
import { parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import { isStringList, OPS, type Op } from "@corner-suite/protocol";
import { checkVectors } from "./own-vectors.ts";
import { parseRuleId, type RuleId } from "./rule-texts.ts";
import type { AnyVector, Vector } from "./vectors.ts";

/** What to test, and how patiently. A vector runs if it passes every filter that is given. */
export interface ConformanceOptions {
  /** Only vectors that cite one of these rules. */
  readonly cites?: readonly RuleId[] | undefined;
  /** Only these rule sets. Deals belong to all of them. */
  readonly rules?: readonly RuleSetName[] | undefined;
  /** Only games with this many piles. */
  readonly piles?: number | undefined;
  /** Only these operations. */
  readonly ops?: readonly Op[] | undefined;
  /** How long to wait for each answer. The default is 10. */
  readonly timeoutSeconds?: number | undefined;
  /** How many games to play against the reference engine after the vectors. The default is 0. */
  readonly fuzz?: number | undefined;
  /** Seeds those games. The default is 0. */
  readonly seed?: number | undefined;
  /** Vectors of your own, such as those of fuzzed failures. They run after the suite's. */
  readonly vectors?: readonly Vector[] | undefined;
  /** False leaves out the suite's vectors, so that only your own and the fuzzed games run. */
  readonly suite?: boolean | undefined;
  /** The names of checks that have to fail. Each counts as skipped while it does, and as failed once it passes. */
  readonly knownFailures?: readonly string[] | undefined;
  /** Fails a solver's `unknown`, once it has been asked again on the `budget`. */
  readonly requireVerdicts?: boolean | undefined;
  /** The budget of that second try. The default is the solver's, 4,000,000. */
  readonly budget?: number | undefined;
}

/** The options after their checks, with every default filled in. */
export interface Settings {
  readonly cites: readonly RuleId[] | undefined;
  readonly rules: readonly RuleSetName[];
  readonly piles: number | undefined;
  readonly ops: readonly Op[];
  readonly timeoutSeconds: number;
  readonly fuzz: number;
  readonly seed: number;
  readonly vectors: readonly AnyVector[];
  readonly suite: boolean;
  readonly knownFailures: ReadonlySet<string>;
  readonly requireVerdicts: boolean;
  readonly budget: number;
}

const OPTION_FIELDS: KnownFields = {
  cites: "object string",
  rules: "object string",
  piles: "number",
  ops: "object string",
  timeoutSeconds: "number",
  fuzz: "number",
  seed: "number",
  vectors: "object",
  suite: "boolean",
  knownFailures: "object",
  requireVerdicts: "boolean",
  budget: "number",
};

/** The command's flags whose options have another name. */
const OPTION_OF_FLAG = { op: "ops", timeout: "timeoutSeconds" } as const;

export const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_TIMEOUT_SECONDS = 86_400;
const MAX_FUZZ_GAMES = 1_000_000;

export function parseOp(value: unknown): Op {
  return parseChoice(value, OPS, "bad-op", "an op");
}

export function parseFuzzGames(value: unknown = 0): number {
  return parseWhole(value, { code: "bad-fuzz", subject: "The number of games to fuzz", min: 0, max: MAX_FUZZ_GAMES });
}

export function parseTimeout(value: unknown = DEFAULT_TIMEOUT_SECONDS): number {
  const seconds = typeof value === "string" && /^\d*\.?\d+$/.test(value) ? Number(value) : value;
  if (typeof seconds === "number" && seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InputError(
    "bad-timeout",
    `A time-out is a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}, not ${quote(value)}.`,
  );
}

export function settingsOf(given: ConformanceOptions): Settings {
  const options = checkOptions(given, OPTION_FIELDS);
  for (const [flag, option] of Object.entries(OPTION_OF_FLAG)) {
    if (flag in options && options[option] === undefined)
      throw new InputError("unknown-field", `The options have no field "${flag}". Write "${option}".`);
  }
  return {
    cites: options.cites == null ? undefined : parseList("cites", options.cites, parseRuleId),
    rules: parseList("rules", options.rules ?? RULE_SET_NAMES, parseRuleSetName),
    piles: options.piles === undefined ? undefined : parsePiles(options.piles),
    ops: parseList("ops", options.ops ?? OPS, parseOp),
    timeoutSeconds: parseTimeout(options.timeoutSeconds),
    fuzz: parseFuzzGames(options.fuzz),
    seed: parseSeed(options.seed),
    vectors: checkVectors(options.vectors ?? []),
    suite: parseSwitch("suite", options.suite ?? true),
    knownFailures: parseNames(options.knownFailures ?? []),
    requireVerdicts: parseSwitch("requireVerdicts", options.requireVerdicts ?? false),
    budget: parseBudget(options.budget),
  };
}

function parseList<T>(name: string, list: unknown, parseItem: (item: unknown) => T): T[] {
  if (Array.isArray(list) && list.length > 0) return [...new Set(Array.from(list, (item) => parseItem(item ?? null)))];
  throw new InputError("bad-filter", `The filter "${name}" is a list of one name or more.`);
}

function parseSwitch(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw new InputError("bad-options", `The option "${name}" is true or false, not ${quote(value)}.`);
}

function parseNames(names: unknown): Set<string> {
  if (isStringList(names)) return new Set(names);
  throw new InputError("bad-options", 'The option "knownFailures" is a list of the names of checks.');
}
