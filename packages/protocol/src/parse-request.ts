import { InputError, parseCards } from "@corner-suite/engine";
import { checkRange } from "@corner-suite/engine/argument-checks";
import { parseChoice } from "@corner-suite/engine/checks";
import { checkTable } from "@corner-suite/engine/position-checks";
import { resolveRules } from "@corner-suite/engine/rule-sets";
import { type BatchRequest, type MovesRequest, REQUESTS, type ServedRequest } from "./requests.ts";
import { parseFields, STRING } from "./shapes.ts";
import { startOf } from "./start.ts";

const OPS = Object.keys(REQUESTS) as ServedRequest["op"][];
const CODE = "bad-request";

/** Checks each field of a request, and then that they go together. */
export function parseRequest(fields: unknown): ServedRequest {
  const op = parseChoice(parseFields({ op: STRING }, fields, CODE, "The request").op, OPS, CODE, "an op");
  const given = { op, ...parseFields(REQUESTS[op], fields, CODE, "The request") } as ServedRequest;
  if (given.op === "hello" || given.op === "deal") return given;
  const request = withCheckedTable(given);
  if (request.op === "batch") checkRange(request.from, request.count);
  else if (request.position) startOf(request);
  else parseCards(request.cards);
  return request;
}

function withCheckedTable({ position, ...request }: MovesRequest | BatchRequest): MovesRequest | BatchRequest {
  if (!position) return request;
  if ("stock" in position)
    throw new InputError(CODE, 'A "position" holds the cards that lie face up. The undrawn ones go in "cards".');
  const { piles, drawn, held } = checkTable({ ...position, rules: resolveRules(request) });
  return { ...request, position: { piles, drawn, held } };
}
