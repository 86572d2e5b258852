import { InputError, parseCards } from "@corner-suite/engine";
import {
  checkRange,
  parseBudget,
  parseFairPlayerName,
  parsePlayerName,
  parseSeed,
} from "@corner-suite/engine/argument-checks";
import { parseChoice, parseWhole } from "@corner-suite/engine/checks";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { quote } from "@corner-suite/engine/errors";
import type { Fields } from "@corner-suite/engine/fields";
import { parseDepth } from "@corner-suite/engine/perft";
import { checkTable } from "@corner-suite/engine/position-checks";
import { parsePiles, parseRuleSetName, resolveRules } from "@corner-suite/engine/rule-sets";
import { type BatchRequest, type GameFields, isJsonObject, MAX_BATCH_DEALS, type ServedRequest } from "./messages.ts";
import { startOf } from "./start.ts";

type Kind = "a string" | "a number" | "a list" | "an object";

/** Checks a request. Unlike the library, the protocol has no defaults and takes each field in one type only. */
export function parseRequest(fields: Fields): ServedRequest {
  const op = parseChoice(
    field(fields, "op", "a string"),
    ["hello", "deal", "play", "perft", "solve", "choose", "batch"],
    "bad-request",
    "an op",
  );
  if (op === "hello") return { op };
  if (op === "deal") return { op, deal: String(parseDealNumber(field(fields, "deal", "a string"))) };
  if (op === "batch") return parseBatch(fields);
  const game = parseGameFields(fields);
  if (op === "play") return { op, ...game };
  if (op === "perft") return { op, ...game, depth: parseDepth(field(fields, "depth", "a number")) };
  if (op === "solve") return { op, ...game, budget: parseBudget(field(fields, "budget", "a number")) };
  return { op, ...game, player: parseFairPlayerName(field(fields, "player", "a string")), ...seedOf(fields) };
}

function parseBatch(fields: Fields): BatchRequest {
  const range = { code: "bad-range", subject: "The count of a batch", min: 0, max: MAX_BATCH_DEALS };
  const { from, count } = checkRange(
    field(fields, "from", "a string"),
    parseWhole(field(fields, "count", "a number"), range),
  );
  return {
    op: "batch",
    ...parseTable(fields),
    from: String(from),
    count,
    player: parsePlayerName(field(fields, "player", "a string")),
    budget: parseBudget(field(fields, "budget", "a number")),
    ...seedOf(fields),
  };
}

function seedOf(fields: Fields): { seed?: number } {
  return "seed" in fields ? { seed: parseSeed(field(fields, "seed", "a number")) } : {};
}

function parseGameFields(fields: Fields): GameFields {
  const table = parseTable(fields);
  const cards = field(fields, "cards", "a list") as GameFields["cards"];
  return {
    ...table,
    cards: table.position ? startOf({ ...table, cards }).stock : parseCards(cards),
    // The engine finds a malformed move in its turn, after any illegal one before it.
    moves: field(fields, "moves", "a list") as string[],
  };
}

function parseTable(fields: Fields): Pick<GameFields, "rules" | "piles" | "position"> {
  const choice = {
    rules: parseRuleSetName(field(fields, "rules", "a string")),
    piles: parsePiles(field(fields, "piles", "a number")),
  };
  // Some languages write null for a field that does not apply.
  if ((fields.position ?? null) === null) return choice;
  const given = field(fields, "position", "an object") as Fields;
  if (given.stock !== undefined) {
    throw new InputError(
      "bad-request",
      'A "position" holds the cards that lie face up. The undrawn ones go in "cards".',
    );
  }
  const { piles, drawn, held } = checkTable({ ...given, rules: resolveRules(choice) });
  return { ...choice, position: { piles, drawn, held } };
}

function field(fields: Fields, name: string, kind: Kind): unknown {
  const value = fields[name];
  if (value === undefined) throw new InputError("bad-request", `The request needs the field "${name}", ${kind}.`);
  if (kindOf(value) === kind) return value;
  throw new InputError("bad-request", `The field "${name}" has to be ${kind}, not ${quote(value)}.`);
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return isJsonObject(value) ? "an object" : `a ${typeof value}`;
}
