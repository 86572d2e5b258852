import { InputError } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { checkOptions, type Fields, type KnownFields, RULE_FIELDS } from "@corner-suite/engine/fields";
import type { SweepOptions, WorkerOptions } from "../options.ts";

type Known<Options> = Readonly<Record<keyof Options, string>>;

/** The options that nothing else checks before they are used: the type of each, and its name in words. */
const PLAIN_TYPES: Readonly<Record<string, readonly [type: string, noun: string]>> = {
  onNotice: ["function", "a function"],
  onProgress: ["function", "a function"],
  losses: ["boolean", "true or false"],
  redisCert: ["string", "the name of a file"],
  redisKey: ["string", "the name of a file"],
  redisCa: ["string", "the name of a file"],
};

const SHARED_FIELDS = {
  redis: "string",
  redisCert: "string",
  redisKey: "string",
  redisCa: "string",
  workers: "number",
  signal: "object",
  onNotice: "function",
};

const RUN_FIELDS: Known<SweepOptions> = {
  ...SHARED_FIELDS,
  rules: `${RULE_FIELDS.rules} object`,
  piles: `${RULE_FIELDS.piles} object`,
  player: "string object function",
  from: "number string",
  deals: "number string object",
  position: "string object",
  precision: "number",
  engine: "string",
  budget: "number",
  seed: "number",
  playerTimeout: "number",
  losses: "boolean",
  out: "string",
  saveGames: "string",
  checkpoint: "string",
  onProgress: "function",
};

const WORKER_FIELDS: Known<WorkerOptions> = { ...SHARED_FIELDS, lockSeconds: "number" };

export function checkRunOptions<Options extends SweepOptions>(options: Options): Options {
  const checked = checkAgainst(options, RUN_FIELDS);
  const { moves } = checked as Fields;
  if (!Array.isArray(moves) || moves.length === 0) return checked;
  throw new InputError("unknown-field", 'A simulation has no "moves". To start after some, give it a "position".');
}

export function checkWorkerOptions(options: WorkerOptions): WorkerOptions {
  return checkAgainst(options, WORKER_FIELDS);
}

function checkAgainst<Options extends object>(options: Options, known: KnownFields): Options {
  const checked = checkOptions(options, known);
  const fields = checked as Fields;
  const refuse = (name: string, noun: string): never => {
    throw new InputError("bad-options", `The option "${name}" is ${noun}, not ${quote(fields[name])}.`);
  };
  for (const [name, [type, noun]] of Object.entries(PLAIN_TYPES))
    if (name in known && (fields[name] ?? null) !== null && typeof fields[name] !== type) refuse(name, noun);
  const signal = fields.signal as AbortSignal | undefined;
  if ((signal ?? null) !== null && typeof signal?.addEventListener !== "function")
    refuse("signal", "the signal of an AbortController");
  return checked;
}
