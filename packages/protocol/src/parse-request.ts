import { InputError, parseCards } from "@corner-suite/engine";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { quote } from "@corner-suite/engine/errors";
import { parseDepth } from "@corner-suite/engine/perft";
import { parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import {
  checkRange,
  parseBudget,
  parseFairPlayerName,
  parsePlayerName,
  parseSeed,
} from "@corner-suite/engine/settings";
import { type BatchRequest, type GameFields, MAX_BATCH_DEALS, type ServedRequest } from "./messages.ts";

type Fields = Readonly<Record<string, unknown>>;
type Kind = "string" | "number" | "list";

/** Checks a request. Unlike the library, the protocol has no defaults and takes each field in one type only. */
export function parseRequest(fields: Fields): ServedRequest {
  const op = parseChoice(
    field(fields, "op", "string"),
    ["hello", "deal", "play", "perft", "solve", "choose", "batch"],
    "bad-request",
    "an op",
  );
  if (op === "hello") return { op };
  if (op === "deal") return { op, deal: field(fields, "deal", "string") as string };
  if (op === "batch") return parseBatch(fields);
  const game = parseGameFields(fields);
  if (op === "play") return { op, ...game };
  if (op === "perft") return { op, ...game, depth: parseDepth(field(fields, "depth", "number")) };
  if (op === "solve") return { op, ...game, budget: parseBudget(field(fields, "budget", "number")) };
  return { op, ...game, player: parseFairPlayerName(field(fields, "player", "string")), ...seedOf(fields) };
}

function parseBatch(fields: Fields): BatchRequest {
  const range = { code: "bad-range", subject: "The count of a batch", min: 0, max: MAX_BATCH_DEALS };
  const { from, count } = checkRange(
    field(fields, "from", "string"),
    parseWhole(field(fields, "count", "number"), range),
  );
  return {
    op: "batch",
    rules: parseRuleSetName(field(fields, "rules", "string")),
    piles: parsePiles(field(fields, "piles", "number")),
    from: String(from),
    count,
    player: parsePlayerName(field(fields, "player", "string")),
    budget: parseBudget(field(fields, "budget", "number")),
    ...seedOf(fields),
  };
}

function seedOf(fields: Fields): { seed?: number } {
  return "seed" in fields ? { seed: parseSeed(field(fields, "seed", "number")) } : {};
}

function parseGameFields(fields: Fields): GameFields {
  return {
    rules: parseRuleSetName(field(fields, "rules", "string")),
    piles: parsePiles(field(fields, "piles", "number")),
    cards: parseCards(field(fields, "cards", "list") as unknown[]),
    // The engine finds a malformed move in its turn, after any illegal one before it.
    moves: field(fields, "moves", "list") as string[],
  };
}

function field(fields: Fields, name: string, kind: Kind): unknown {
  const value = fields[name];
  if (value === undefined) throw new InputError("bad-request", `The request needs the field "${name}", a ${kind}.`);
  if ((Array.isArray(value) ? "list" : typeof value) === kind) return value;
  throw new InputError("bad-request", `The field "${name}" has to be a ${kind}, not ${quote(value)}.`);
}
