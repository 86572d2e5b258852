// Unlike the library, the protocol has no defaults and takes each field in one type only.
import type { Card, Table } from "@corner-suite/engine";
import { parseBudget, parseFairPlayerName, parsePlayerName, parseSeed } from "@corner-suite/engine/argument-checks";
import { parseWhole } from "@corner-suite/engine/checks";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { parseDepth } from "@corner-suite/engine/perft";
import { parsePiles, parseRuleSetName } from "@corner-suite/engine/rule-sets";
import * as v from "valibot";
import { MAX_BATCH_DEALS } from "./messages.ts";
import { checked, type FieldsOf, LIST, NUMBER, OBJECT, STRING } from "./shapes.ts";
import type { TurnRequest } from "./turn.ts";

const DEAL = checked(STRING, (text) => String(parseDealNumber(text)));
const BUDGET = checked(NUMBER, parseBudget);
const SEED = v.optional(checked(NUMBER, parseSeed));
const COUNT = { code: "bad-range", subject: "The count of a batch", min: 0, max: MAX_BATCH_DEALS };

const TABLE = {
  rules: checked(STRING, parseRuleSetName),
  piles: checked(NUMBER, parsePiles),
  /** The cards that lie face up, if the table is not empty. Only for an engine whose hello has `positions`. */
  position: v.nullish(OBJECT as v.GenericSchema as v.GenericSchema<Pick<Table, "piles" | "drawn" | "held">>),
};

const GAME = {
  ...TABLE,
  /** The undrawn cards at the start, the next one first. */
  cards: LIST as v.GenericSchema<readonly Card[]>,
  /** A move may be malformed. The engine finds that in its turn, and the answer is then `illegal`. */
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
export type EngineRequest = { [Op in keyof Requests]: { readonly op: Op } & FieldsOf<Requests[Op]> }[keyof Requests];
export type GameFields = FieldsOf<typeof GAME>;
export type GameRequest = Extract<EngineRequest, GameFields>;
export type BatchRequest = Extract<EngineRequest, { op: "batch" }>;
/** What an engine or a player may be asked. */
export type AnyRequest = EngineRequest | TurnRequest;

export function isGameRequest(request: AnyRequest): request is GameRequest {
  return "cards" in request;
}

export function isSolving(request: AnyRequest): request is Extract<GameRequest, { budget: number }> {
  return request.op === "solve" || request.op === "prove";
}
