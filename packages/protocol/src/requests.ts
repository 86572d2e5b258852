// Unlike the library, the protocol has no defaults and takes each field in one type only.
import type { Card } from "@corner-suite/engine";
import { parseBudget, parseFairPlayerName, parsePlayerName, parseSeed } from "@corner-suite/engine/argument-checks";
import { parseWhole } from "@corner-suite/engine/checks";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { parseDepth } from "@corner-suite/engine/perft";
import { parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import * as v from "valibot";
import { type FaceUpCards, type GameFields, MAX_BATCH_DEALS } from "./messages.ts";
import { checked, type FieldsOf, LIST, NUMBER, OBJECT, STRING } from "./shapes.ts";
import type { TurnRequest } from "./turn.ts";

const DEAL = checked(STRING, (text) => String(parseDealNumber(text)));
const BUDGET = checked(NUMBER, parseBudget);
const SEED = v.optional(checked(NUMBER, parseSeed));
const COUNT = { code: "bad-range", subject: "The count of a batch", min: 0, max: MAX_BATCH_DEALS };

const TABLE = {
  rules: checked(STRING, parseRuleSetName),
  piles: checked(NUMBER, parsePiles),
  // `parseRequest` checks its cards, and drops the null that some languages write for a field that does not apply.
  position: v.nullish(OBJECT) as v.GenericSchema as v.OptionalSchema<v.GenericSchema<FaceUpCards>, undefined>,
};

const GAME = {
  ...TABLE,
  cards: LIST as v.GenericSchema<readonly Card[]>,
  moves: LIST as v.GenericSchema<readonly string[]>,
};

/** The fields of each request to an engine, beside its `id` and `op`. */
export const REQUESTS = {
  hello: {},
  deal: { deal: DEAL },
  play: GAME,
  perft: { ...GAME, depth: checked(NUMBER, parseDepth) },
  solve: { ...GAME, budget: BUDGET },
  choose: { ...GAME, player: checked(STRING, parseFairPlayerName), seed: SEED },
  batch: {
    ...TABLE,
    from: DEAL,
    count: checked(NUMBER, (count) => parseWhole(count, COUNT)),
    player: checked(STRING, parsePlayerName),
    budget: BUDGET,
    seed: SEED,
  },
  prove: { ...GAME, budget: BUDGET },
};

type Requests = typeof REQUESTS;
/** What an engine may be asked. */
export type ServedRequest = { [Op in keyof Requests]: { readonly op: Op } & FieldsOf<Requests[Op]> }[keyof Requests];
/** A request of any op that has `cards` and `moves`. */
export type MovesRequest = Extract<ServedRequest, GameFields>;
export type BatchRequest = Extract<ServedRequest, { op: "batch" }>;
/** What an engine or a player may be asked. */
export type AnyRequest = ServedRequest | TurnRequest;

export function hasMoves(request: AnyRequest): request is MovesRequest {
  return "cards" in request;
}

export function isSolving(request: AnyRequest): request is Extract<MovesRequest, { budget: number }> {
  return request.op === "solve" || request.op === "prove";
}
