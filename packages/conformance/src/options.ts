import { InputError, RULE_SET_NAMES, type RuleSetName } from "@corner-suite/engine";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { quote } from "@corner-suite/engine/errors";
import { parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import { parseSeed } from "@corner-suite/engine/settings";
import { OPS, type Op } from "@corner-suite/protocol";
import { RULE_IDS, type RuleId } from "./rule-texts.ts";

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
}

/** The options after their checks, with every default filled in. */
export type Settings = Required<Omit<ConformanceOptions, "piles">> & Pick<ConformanceOptions, "piles">;

export const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_TIMEOUT_SECONDS = 86_400;
const MAX_FUZZ_GAMES = 1_000_000;

export function parseRuleId(value: unknown): RuleId {
  return parseChoice(typeof value === "string" ? value.toUpperCase() : value, RULE_IDS, "bad-rule", "the id of a rule");
}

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

export function settingsOf(options: ConformanceOptions): Settings {
  return {
    cites: parseList("cites", options.cites ?? RULE_IDS, parseRuleId),
    rules: parseList("rules", options.rules ?? RULE_SET_NAMES, parseRuleSetName),
    piles: options.piles === undefined ? undefined : parsePiles(options.piles),
    ops: parseList("ops", options.ops ?? OPS, parseOp),
    timeoutSeconds: parseTimeout(options.timeoutSeconds),
    fuzz: parseFuzzGames(options.fuzz),
    seed: parseSeed(options.seed),
  };
}

function parseList<T>(name: string, list: unknown, parseItem: (item: unknown) => T): T[] {
  if (Array.isArray(list) && list.length > 0) return list.map((item) => parseItem(item));
  throw new InputError("bad-filter", `The filter "${name}" is a list of one name or more.`);
}
