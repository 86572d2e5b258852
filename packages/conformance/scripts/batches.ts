import { RULE_SET_NAMES, type RuleSetName, referenceEngine } from "@corner-suite/engine";
import { DEFAULT_BUDGET, FAIR_PLAYER_NAMES } from "@corner-suite/engine/argument-checks";
import { MAX_DEAL_NUMBER } from "@corner-suite/engine/deal";
import { answerRequest } from "@corner-suite/protocol/answer";
import type { BatchRequest } from "@corner-suite/protocol/requests";
import { startingFrom } from "@corner-suite/protocol/start";
import { referenceVector } from "../src/fuzz/oracle.ts";
import { replay } from "../src/replay.ts";
import { type CheckedVector, loadVectors } from "../src/vectors.ts";

const BUDGET = 300;
const DEALS = 4;
const FUTURES = 8;

/** Where one of a few deals can be won, and all are soon decided. */
const RANGES: Readonly<Record<RuleSetName, Pick<BatchRequest, "piles" | "from">>> = {
  standard: { piles: 9, from: "4" },
  aside: { piles: 9, from: "4" },
  waste: { piles: 9, from: "1" },
  hand: { piles: 9, from: "1" },
  strict: { piles: 15, from: "135" },
  "strict-aside": { piles: 15, from: "135" },
  "strict-waste": { piles: 15, from: "3" },
  "strict-hand": { piles: 15, from: "3" },
};

export function batchVectors(): CheckedVector[] {
  return RULE_SET_NAMES.flatMap((rules, index) => {
    const batch = { op: "batch", rules, ...RANGES[rules], count: DEALS, player: "solver", budget: BUDGET } as const;
    const player = FAIR_PLAYER_NAMES[index % FAIR_PLAYER_NAMES.length];
    return [
      batchVector("a batch of deals", batch),
      batchVector("a batch of no deals", { ...batch, count: 0 }),
      batchVector("a batch of the last two deals", { ...batch, piles: 1, from: String(MAX_DEAL_NUMBER - 1), count: 2 }),
      batchVector(`a batch of games by ${player}`, { ...batch, player }),
      batchVector("a batch of the deals of a position", futuresOfEndgame(batch)),
    ];
  });
}

/** Of an endgame whose outcome hangs on the order of its stock, so that a wrong order shows. */
function futuresOfEndgame(batch: BatchRequest): BatchRequest {
  const batches = loadVectors(["solver"]).flatMap(({ name, request }) => {
    if (request.op !== "solve" || request.rules !== batch.rules || !name.startsWith("an endgame")) return [];
    const { cards, ...table } = startingFrom(replay(request).position);
    return { ...batch, ...table, from: "1", count: FUTURES };
  });
  const balance = (request: BatchRequest): number =>
    Math.abs(FUTURES / 2 - outcomesOf(request).reduce((wins, outcome) => wins + outcome));
  return batches.reduce((best, other) => (balance(other) < balance(best) ? other : best));
}

function batchVector(title: string, request: BatchRequest): CheckedVector {
  return referenceVector(`${title} (${request.rules})`, request, { outcomes: outcomesOf(request) });
}

function outcomesOf(request: BatchRequest): number[] {
  return answerRequest(referenceEngine, { ...request, player: "solver", budget: DEFAULT_BUDGET }).outcomes as number[];
}
