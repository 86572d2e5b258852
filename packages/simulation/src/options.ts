// Every option, once. The types, the checks, the command's flags and the table in the docs follow from these.
import { InputError, type View } from "@corner-suite/engine";
import { DEFAULT_BUDGET, PLAYER_NAMES, parseBudget, parseSeed } from "@corner-suite/engine/argument-checks";
import { parseChoice } from "@corner-suite/engine/checks";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { quote } from "@corner-suite/engine/errors";
import { checkOptions } from "@corner-suite/engine/fields";
import {
  DEFAULT_PILES,
  DEFAULT_RULE_SET,
  MAX_PILES,
  parsePiles,
  parseRuleSetName,
  RULE_SET_NAMES,
} from "@corner-suite/engine/rule-sets";
import { ENGINE_NAMES } from "@corner-suite/engine-wasm/engine-names";
import * as v from "valibot";
import type { PlayerChoice } from "./own-player/types.ts";
import { type DealName, parseDeals } from "./planning/deals.ts";
import { DEFAULT_FROM, parsePrecision, parseSeconds, parseWorkers } from "./planning/limits.ts";
import type { SimulationProgress } from "./result.ts";
import { type GivenTo, type ObjectOf, objectOf, parsedBy, type Shape } from "./shapes.ts";

export interface Option<Value = unknown, Given = Value> extends Shape<Value, Given> {
  readonly default?: unknown;
  /** The flag's argument, such as `<n>`, and its help. Without them only a program can give the option. */
  readonly flag?: readonly [argument: string, help: string] | undefined;
}

export type Options = Readonly<Record<string, Option>>;

function option<Given, Value, Default extends Given | undefined = undefined>(
  schema: v.GenericSchema<Given, Value>,
  flag?: Option["flag"],
  usual?: Default,
): Option<undefined extends Default ? Value | undefined : Value, Given> {
  return { ...v.optional(schema, usual as Given), flag } as Option<never>;
}

/** For a value that is checked where it is used. */
const later = <Given>(): v.GenericSchema<Given> => v.custom<Given>(() => true);
const callback = <Given>(): v.GenericSchema<Given> => v.custom((value) => typeof value === "function", "a function");
const SWITCH = v.boolean("true or false");
const FILE = v.string("the name of a file");

export const DEAL_OPTIONS = {
  from: option(parsedBy<number, number | string>(parseDealNumber), ["<number>", "the first deal"], DEFAULT_FROM),
  /** A count, or a list of deals, each a number or 52 cards. */
  deals: option(
    parsedBy<number | readonly DealName[], number | readonly (number | string | readonly string[])[]>(parseDeals),
    ["<n>", "how many deals"],
    10_000,
  ),
  /** Instead of `deals`: the wanted half-width of the win rate's interval, as a fraction. */
  precision: option(parsedBy(parsePrecision), ["<fraction>", "play enough deals for an interval this wide either way"]),
  /** Strict text, or a view, which brings its own rules and piles unless others are named. */
  position: option(later<string | View>(), [
    "<text>",
    'play the deals of a position, such as "KH QS / 7C; drawn 5H", or of a file with one',
  ]),
};

/** A sweep takes a list for each of these. */
export const SWEPT_OPTIONS = {
  rules: option(parsedBy(parseRuleSetName), ["<names>", `${RULE_SET_NAMES.join(", ")}, or all`], DEFAULT_RULE_SET),
  piles: option(parsedBy(parsePiles), ["<n>", `number of piles, 1 to ${MAX_PILES}`], DEFAULT_PILES),
  player: option(
    later<PlayerChoice>(),
    ["<names>", `${PLAYER_NAMES.join(", ")}, or your own, as ./mine.js or ./mine.js:depth=3`],
    "solver",
  ),
};

export const PLAY_OPTIONS = {
  engine: option(
    parsedBy((name) => parseChoice(name, ENGINE_NAMES, "bad-engine", "an engine")),
    ["<name>", `which engine does the work: ${ENGINE_NAMES.join(" or ")}`],
    "wasm",
  ),
  budget: option(
    parsedBy(parseBudget),
    ["<states>", "most states that the solver searches for one deal"],
    DEFAULT_BUDGET,
  ),
  seed: option(parsedBy(parseSeed), ["<n>", "seeds the random player and your own"], 0),
  playerTimeout: option(
    parsedBy(parseSeconds),
    ["<seconds>", "how long your own player may take between two draws, or a program for one answer"],
    10,
  ),
};

/** Each switches on the finding of its name, in findings/. */
export const FINDING_OPTIONS = {
  losses: option(SWITCH, ["", "find out why and where each game was lost"]),
  best: option(SWITCH, ["", "find each deal's best score, under standard or strict"]),
  verify: option(SWITCH, ["", "check every verdict of the solver, as verify does"]),
};

const EITHER_SIDE = {
  workers: option(parsedBy(parseWorkers), ["<n>", "how many threads play (default: one a core)"]),
  /** Stops the work. A run then resolves with its result so far, marked as `partial`. */
  signal: option(
    v.custom<AbortSignal>(
      (signal) => typeof (signal as AbortSignal).addEventListener === "function",
      "the signal of an AbortController",
    ),
  ),
  /** Gets the sentences for the person who waits, such as that no worker is connected. */
  onNotice: option(callback<(message: string) => void>()),
};

export const OUTPUT_OPTIONS = {
  ...EITHER_SIDE,
  redis: option(later<string>(), ["<url>", "have the workers of this Redis or Valkey server play instead"]),
  checkpoint: option(later<string>(), ["<file>", "save progress in this file, and go on from it"]),
  out: option(later<string>(), ["<file.csv>", "write a row for each deal"]),
  saveGames: option(later<string>(), ["<file.jsonl>", "write a saved game for each deal, one a line"]),
  /** Called up to ten times a second, and at the end. */
  onProgress: option(callback<(progress: SimulationProgress) => void>()),
};

export const TLS_OPTIONS = {
  redisCert: option(FILE, ["<file.pem>", "the client's certificate, which Redis asks for by default"]),
  redisKey: option(FILE, ["<file.pem>", "its key, unless that is in the same file"]),
  redisCa: option(FILE, ["<file.pem>", "the authority that signed the server's certificate"]),
};

export const WORKER_OPTIONS = {
  redis: option(later<string>(), ["<url>", "the Redis or Valkey server, as redis://HOST:PORT"]),
  ...EITHER_SIDE,
  lockSeconds: option(
    parsedBy(parseSeconds),
    ["<seconds>", "how long after this worker falls silent its chunks go to others"],
    6,
  ),
};

export const RUN_OPTIONS = { ...DEAL_OPTIONS, ...PLAY_OPTIONS, ...FINDING_OPTIONS, ...OUTPUT_OPTIONS, ...TLS_OPTIONS };

type Swept = GivenTo<typeof SWEPT_OPTIONS>;
type Lists = { readonly [Name in keyof Swept]: Swept[Name] | readonly NonNullable<Swept[Name]>[] };

/** How to reach a Redis or Valkey server. The files are in PEM form, and need a `rediss://` URL. */
export type RedisOptions = Pick<RunOptions, "redis" | keyof typeof TLS_OPTIONS>;

/** What `simulate` and `sweep` have in common. These are the command's flags, in camel case. */
export interface RunOptions extends GivenTo<typeof RUN_OPTIONS> {}

/** A run with one setting. The default is the solver under the `standard` rules with nine piles. */
export interface SimulateOptions extends RunOptions, Swept {}

/** A run of every combination of these rules, piles and players on the same deals. */
export interface SweepOptions extends RunOptions, Lists {}

/** Settings of a worker for distributed runs. */
export interface WorkerOptions extends GivenTo<typeof WORKER_OPTIONS & typeof TLS_OPTIONS> {
  readonly redis: string;
}

/** What a worker did before it was stopped. */
export interface WorkerSummary {
  readonly chunks: number;
  readonly deals: number;
}

export type CheckedOptions = ObjectOf<typeof RUN_OPTIONS>;

/** The options that were given, less those that are null. A plain slip in a name, such as `rule`, is refused. */
export function givenOptions<Given extends object>(given: Given | undefined, table: Options): Given {
  const anyType = Object.keys(table).map((name) => [name, "string number boolean object function"]);
  const fields = checkOptions(given, Object.fromEntries(anyType));
  return Object.fromEntries(
    Object.keys(table).map((name) => [name, fields[name as keyof Given] ?? undefined]),
  ) as Given;
}

/** Checks the options of a table, and fills in their defaults. */
export function parseOptions<Table extends Options>(given: object, table: Table): ObjectOf<Table> {
  const parsed = v.safeParse(objectOf(table), given);
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const name = v.getDotPath(issue);
  throw new InputError("bad-options", `The option "${name}" is ${issue.message}, not ${quote(issue.input)}.`);
}

/** `saveGames` is `--save-games`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
