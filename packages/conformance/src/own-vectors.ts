import { InputError, OUTCOMES } from "@corner-suite/engine";
import { parseSeed } from "@corner-suite/engine/argument-checks";
import { listWords, quote } from "@corner-suite/engine/errors";
import type { Fields } from "@corner-suite/engine/fields";
import { checkView } from "@corner-suite/engine/position-checks";
import { isListUpTo, isStringList, type Op } from "@corner-suite/protocol";
import { parseRequest } from "@corner-suite/protocol/parse-request";
import { printable } from "@corner-suite/protocol/printable";
import { type AnyRequest, hasMoves } from "@corner-suite/protocol/requests";
import { checked, LIST, OBJECT, parseFields, STRING } from "@corner-suite/protocol/shapes";
import { turnRequest } from "@corner-suite/protocol/turn";
import * as v from "valibot";
import { parseRuleId } from "./rule-texts.ts";
import type { CheckedVector } from "./vectors.ts";

const VECTOR = {
  // A file of known failures has a name on each line.
  name: v.pipe(
    checked(STRING, (name) => printable(name).trim().replace(/\s+/g, " ")),
    v.nonEmpty("some text"),
  ),
  cites: v.optional(
    checked(LIST, (ids) => Array.from(ids, parseRuleId)),
    [],
  ),
  request: checked(OBJECT, checkRequest),
  expect: OBJECT,
};

const COUNT = v.custom((value) => isListUpTo(Number.MAX_SAFE_INTEGER, [value]), "a whole number");
const CARDS = v.custom(isStringList, "a list of cards");
const VERDICT = v.picklist(["winnable", "unwinnable"], '"winnable" or "unwinnable"');

/** What a vector of each op may expect. */
const EXPECTATIONS: Readonly<Record<Op, v.ObjectEntries>> = {
  deal: { cards: CARDS, firstCards: CARDS },
  play: {
    status: v.picklist(["playing", "won", "lost"], '"playing", "won" or "lost"'),
    score: COUNT,
    stock: COUNT,
    drawn: v.nullable(v.string("a card or null")),
    held: CARDS,
    piles: v.array(CARDS, "a list of piles"),
    legal: v.custom(isStringList, "a list of moves"),
    illegal: COUNT,
  },
  perft: { count: COUNT, illegal: COUNT },
  solve: { verdict: VERDICT, illegal: COUNT },
  prove: { verdict: VERDICT, bestScore: COUNT, illegal: COUNT },
  choose: { illegal: COUNT },
  batch: { outcomes: v.custom((value) => isListUpTo(OUTCOMES.indexOf("won"), value), "a list of 0 and 1") },
  turn: {},
};

/** The answers to the other ops are checked even if nothing is expected of them. */
const NEEDS_EXPECTATION: readonly Op[] = ["deal", "play", "perft"];

/** Checks vectors that a caller gives. An error names the vector by its place, which `placeOf` may word. */
export function checkVectors(
  values: unknown,
  placeOf = (index: number): string => `Vector ${index + 1}`,
): CheckedVector[] {
  if (!Array.isArray(values)) throw badVector(`The vectors are a list, not ${quote(values)}.`);
  return Array.from(values, (value, index) => {
    try {
      return checkVector(value);
    } catch (error) {
      throw error instanceof InputError ? badVector(`${placeOf(index)}: ${error.message}`) : error;
    }
  });
}

/** Two runs of the fuzzer may give two vectors one name, and a known failure has to mean one of them. */
export function withOwnNames(vectors: readonly CheckedVector[], taken: readonly string[]): CheckedVector[] {
  const uses = new Map(taken.map((name) => [name, 1]));
  return vectors.map((vector) => {
    let { name } = vector;
    while (uses.has(name)) {
      const number = (uses.get(vector.name) as number) + 1;
      uses.set(vector.name, number);
      name = `${vector.name} (${number})`;
    }
    uses.set(name, 1);
    return { ...vector, name };
  });
}

function checkVector(value: unknown): CheckedVector {
  const vector = parseFields(VECTOR, value, "bad-vector", "A vector");
  const { request } = vector;
  const shapes = EXPECTATIONS[request.op];
  const known = listWords(Object.keys(shapes), "or") || "nothing";
  const given = Object.keys(vector.expect).filter((field) => vector.expect[field] !== undefined);
  if (given.length === 0 && NEEDS_EXPECTATION.includes(request.op))
    throw badVector(`It expects nothing, so it could not fail. Expect ${known}.`);
  const stray = given.find((field) => !Object.hasOwn(shapes, field));
  if (stray !== undefined) throw badVector(`A vector of ${request.op} may expect ${known}, not ${quote(stray)}.`);
  const entries = Object.fromEntries(given.map((field) => [field, shapes[field]]));
  const expect = parseFields(entries, vector.expect, "bad-vector", "A vector");
  if (request.op === "batch" && Array.isArray(expect.outcomes) && expect.outcomes.length !== request.count)
    throw badVector(`The expected "outcomes" have a number for each deal, here ${request.count}.`);
  return { ...vector, expect };
}

function checkRequest(fields: Fields): Exclude<AnyRequest, { op: "hello" }> {
  if (fields.op === "turn") return { ...turnRequest(checkView(fields.view), 0n), seed: parseSeed(fields.seed) };
  const request = parseRequest(fields);
  if (request.op === "hello") throw badVector("Every run checks hello, so it takes no vector.");
  if (hasMoves(request) && !isStringList(request.moves)) throw badVector('Its "moves" are a list of strings.');
  return request;
}

function badVector(message: string): InputError {
  return new InputError("bad-vector", message);
}
