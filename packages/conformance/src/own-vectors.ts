import { InputError, OUTCOMES } from "@corner-suite/engine";
import { parseSeed } from "@corner-suite/engine/argument-checks";
import { listWords, quote } from "@corner-suite/engine/errors";
import { type Fields, fieldsOf } from "@corner-suite/engine/fields";
import { checkView } from "@corner-suite/engine/position-checks";
import {
  type AnyRequest,
  type EngineAnswer,
  isGameRequest,
  isListUpTo,
  isStringList,
  type Op,
} from "@corner-suite/protocol";
import { parseRequest } from "@corner-suite/protocol/parse-request";
import { printable } from "@corner-suite/protocol/printable";
import { turnRequest } from "@corner-suite/protocol/turn";
import { parseRuleId } from "./rule-texts.ts";
import type { AnyVector } from "./vectors.ts";

/** What a field of `expect` holds, in words and as a test. */
type Shape = readonly [words: string, holds: (value: unknown) => boolean];

const COUNT: Shape = ["a whole number", (value) => isListUpTo(Number.MAX_SAFE_INTEGER, [value])];
const CARDS: Shape = ["a list of cards", isStringList];

const SHAPES: Readonly<Record<Op, Readonly<Record<string, Shape>>>> = {
  deal: { cards: CARDS, firstCards: CARDS },
  play: {
    status: oneOf("playing", "won", "lost"),
    score: COUNT,
    stock: COUNT,
    drawn: ["a card or null", (value) => value === null || typeof value === "string"],
    held: CARDS,
    piles: ["a list of lists of cards", (value) => Array.isArray(value) && value.every(isStringList)],
    legal: ["a list of moves", isStringList],
    illegal: COUNT,
  },
  perft: { count: COUNT, illegal: COUNT },
  solve: { verdict: oneOf("winnable", "unwinnable"), illegal: COUNT },
  choose: { illegal: COUNT },
  batch: { outcomes: ["a list of 0 and 1", (value) => isListUpTo(OUTCOMES.indexOf("won"), value)] },
  turn: {},
};

/** The answers to the other ops are checked even if nothing is expected of them. */
const NEEDS_EXPECTATION: readonly Op[] = ["deal", "play", "perft"];

/** Checks vectors that a caller gives. An error names the vector by its place, which `placeOf` may word. */
export function checkVectors(values: unknown, placeOf = (index: number): string => `Vector ${index + 1}`): AnyVector[] {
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
export function withOwnNames(vectors: readonly AnyVector[], taken: readonly string[]): AnyVector[] {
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

function checkVector(value: unknown): AnyVector {
  const { name, cites = [], request, expect } = fieldsOf(value, "bad-vector", "A vector");
  if (typeof name !== "string" || name.trim() === "") throw badVector(`Its "name" is some text, not ${quote(name)}.`);
  if (!Array.isArray(cites)) throw badVector(`Its "cites" are a list of rule ids, not ${quote(cites)}.`);
  const checked = checkRequest(fieldsOf(request, "bad-vector", 'Its "request"'));
  return {
    // A file of known failures has a name on each line.
    name: printable(name).trim().replace(/\s+/g, " "),
    cites: Array.from(cites, parseRuleId),
    request: checked,
    expect: checkExpectation(checked, fieldsOf(expect, "bad-vector", 'Its "expect"')),
  };
}

function checkRequest(fields: Fields): Exclude<AnyRequest, { op: "hello" }> {
  if (fields.op === "turn") return { ...turnRequest(checkView(fields.view), 0n), seed: parseSeed(fields.seed) };
  const request = parseRequest(fields);
  if (request.op === "hello") throw badVector("Every run checks hello, so it takes no vector.");
  if (isGameRequest(request) && !isStringList(request.moves)) throw badVector('Its "moves" are a list of strings.');
  return request;
}

function checkExpectation(request: Exclude<AnyRequest, { op: "hello" }>, expect: Fields): EngineAnswer {
  const shapes = SHAPES[request.op];
  const known = listWords(Object.keys(shapes), "or") || "nothing";
  const entries = Object.entries(expect).filter(([, value]) => value !== undefined);
  if (entries.length === 0 && NEEDS_EXPECTATION.includes(request.op)) {
    throw badVector(`It expects nothing, so it could not fail. Expect ${known}.`);
  }
  for (const [field, value] of entries) {
    if (!Object.hasOwn(shapes, field))
      throw badVector(`A vector of ${request.op} may expect ${known}, not ${quote(field)}.`);
    const [words, holds] = shapes[field];
    if (!holds(value)) throw badVector(`The expected "${field}" is ${words}, not ${quote(value)}.`);
  }
  if (request.op === "batch" && Array.isArray(expect.outcomes) && expect.outcomes.length !== request.count) {
    throw badVector(`The expected "outcomes" have a number for each deal, here ${request.count}.`);
  }
  return Object.fromEntries(entries);
}

function oneOf(...names: string[]): Shape {
  return [listWords(names.map(quote), "or"), (value) => names.includes(value as string)];
}

function badVector(message: string): InputError {
  return new InputError("bad-vector", message);
}
