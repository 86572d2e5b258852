import { MAX_DEAL_NUMBER } from "@corner-suite/engine/deal";
import { Dice } from "../../src/fuzz/dice.ts";
import { referenceVector } from "../../src/fuzz/oracle.ts";
import type { Vector } from "../../src/vectors.ts";

/** Where a number stops fitting a common type. */
const EDGES = [8, 16, 24, 31, 32, 52].flatMap((bits) => [2 ** bits - 1, 2 ** bits, 2 ** bits + 1]);

/**
 * Scaling all 64 bits of an output, or a double made from them, instead of its top 32, changes about one deal
 * in six million. These were found by running SplitMix64 backward from an output on which the two differ.
 */
const ROUNDING_TRAPS = [2390902125784818, 3636202012289268, 5526385605678472];

/**
 * The first output of these lies just above, and just below, the point at which j steps up. They show a slip in the
 * lowest of the 32 bits, a rejected output or a division by 2^32 − 1. They too were found by running backward.
 */
const BOUNDARY_TRAPS = [687163678841507, 178792286097190];

const RANDOM_DEALS = 12;

export function dealVectors(): Vector[] {
  const dice = new Dice(0);
  const random = Array.from({ length: RANDOM_DEALS }, () => dice.dealNumber());
  const deals = [0, 1, 2, 6, 10 ** 6, ...EDGES, 10 ** 15, MAX_DEAL_NUMBER - 1, MAX_DEAL_NUMBER, ...random].map(String);
  return [
    ...[...new Set(deals)].map((deal) => referenceVector(`deal ${deal}`, { op: "deal", deal })),
    ...ROUNDING_TRAPS.map((deal) =>
      referenceVector(`deal ${deal} uses only the top 32 bits of each output`, { op: "deal", deal: String(deal) }),
    ),
    ...BOUNDARY_TRAPS.map((deal) =>
      referenceVector(`deal ${deal} needs the exact top 32 bits of each output`, { op: "deal", deal: String(deal) }),
    ),
  ];
}
