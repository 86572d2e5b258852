import { type Engine, InputError } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { answerRequest, errorAnswer, type TestableEngine } from "./answer.ts";
import { boundedPerft } from "./bounded-perft.ts";
import { type Line, parseJson, readLines, TOO_LONG } from "./lines.ts";
import { type EngineAnswer, isJsonObject, MAX_LINE_MIB } from "./messages.ts";
import { parseRequest } from "./parse-request.ts";

type Id = string | number | boolean | null;

/** The answer to each line of the input, in order. Blank lines get none. */
export async function* serve(engine: Engine, input: AsyncIterable<Buffer>): AsyncGenerator<EngineAnswer> {
  const bounded: TestableEngine = {
    ...engine,
    perft: (start, depth) => boundedPerft(engine, start, depth),
  };
  for await (const line of readLines(input)) {
    if (line === TOO_LONG || line.trim() !== "") yield answerLine(bounded, line);
  }
}

export function answerLine(engine: TestableEngine, line: Line): EngineAnswer {
  let id: Id = null;
  try {
    const fields = parseLine(line);
    id = parseId(fields.id);
    return { id, ...answerRequest(engine, parseRequest(fields)) };
  } catch (error) {
    return { id, ...errorAnswer(error) };
  }
}

function parseLine(line: Line): Record<string, unknown> {
  if (line === TOO_LONG) throw badRequest(`The line is longer than the limit of ${MAX_LINE_MIB} MiB.`);
  const value = parseJson(line);
  if (value === undefined)
    throw badRequest(`${quote(line)} is not JSON. Send one JSON object a line, such as {"id":1,"op":"hello"}.`);
  if (isJsonObject(value)) return value;
  throw badRequest(`A request is a JSON object, such as {"id":1,"op":"hello"}, not ${quote(value)}.`);
}

function parseId(id: unknown): Id {
  if (id === undefined) throw badRequest('The request needs the field "id", a number or a string.');
  if (typeof id === "object" && id !== null) throw badRequest(`An id is a number or a string, not ${quote(id)}.`);
  if (typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    throw badRequest("An id past 2^53 − 1 would come back rounded. Send it as a string.");
  }
  return id as Id;
}

function badRequest(message: string): InputError {
  return new InputError("bad-request", message);
}
