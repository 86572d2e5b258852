import { InputError, RULE_SET_NAMES, type RuleSetName } from "@corner-suite/engine";
import { DEFAULT_BUDGET, parseBudget, parseSeed } from "@corner-suite/engine/argument-checks";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { quote } from "@corner-suite/engine/errors";
import { checkOptions } from "@corner-suite/engine/fields";
import { parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import { isStringList, OPS, type Op } from "@corner-suite/protocol";
import { checked, type FieldsOf, parseFields } from "@corner-suite/protocol/shapes";
import * as v from "valibot";
import { checkVectors } from "./own-vectors.ts";
import { parseRuleId, type RuleId } from "./rule-texts.ts";
import type { Vector } from "./vectors.ts";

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

export const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_TIMEOUT_SECONDS = 86_400;
const MAX_FUZZ_GAMES = 1_000_000;

const ANY = v.unknown();
const SWITCH = v.boolean("true or false");
const NAMES = v.custom<readonly string[]>(isStringList, "a list of the names of checks");

const OPTIONS = {
  cites: v.nullish(filterOf("cites", parseRuleId)),
  rules: v.nullish(filterOf("rules", parseRuleSetName), RULE_SET_NAMES),
  piles: v.optional(checked(ANY, parsePiles)),
  ops: v.nullish(filterOf("ops", parseOp), OPS),
  timeoutSeconds: v.optional(checked(ANY, parseTimeout), DEFAULT_TIMEOUT_SECONDS),
  fuzz: v.optional(checked(ANY, parseFuzzGames), 0),
  seed: v.optional(checked(ANY, parseSeed), 0),
  vectors: v.nullish(checked(ANY, checkVectors), []),
  suite: v.nullish(SWITCH, true),
  knownFailures: v.nullish(
    checked(NAMES, (names) => new Set(names)),
    [],
  ),
  requireVerdicts: v.nullish(SWITCH, false),
  budget: v.optional(checked(ANY, parseBudget), DEFAULT_BUDGET),
} satisfies Record<keyof ConformanceOptions, unknown>;

/** The options after their checks, with every default filled in. */
export type Settings = FieldsOf<typeof OPTIONS>;

export function settingsOf(given: ConformanceOptions): Settings {
  const known = Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, "string number boolean object"]));
  return parseFields(OPTIONS, checkOptions(given, known), "bad-options", "The options");
}

export function parseOp(value: unknown): Op {
  return parseChoice(value, OPS, "bad-op", "an op");
}

export function parseFuzzGames(value: unknown): number {
  return parseWhole(value, { code: "bad-fuzz", subject: "The number of games to fuzz", min: 0, max: MAX_FUZZ_GAMES });
}

export function parseTimeout(value: unknown): number {
  const seconds = typeof value === "string" && /^\d*\.?\d+$/.test(value) ? Number(value) : value;
  if (typeof seconds === "number" && seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return seconds;
  throw new InputError(
    "bad-timeout",
    `A time-out is a number of seconds above 0 and up to ${MAX_TIMEOUT_SECONDS}, not ${quote(value)}.`,
  );
}

function filterOf<Name>(filter: string, parseName: (name: unknown) => Name): v.GenericSchema<unknown, Name[]> {
  return checked(ANY, (names) => {
    if (Array.isArray(names) && names.length > 0) return [...new Set(Array.from(names, parseName))];
    throw new InputError("bad-filter", `The filter "${filter}" is a list of one name or more.`);
  });
}
