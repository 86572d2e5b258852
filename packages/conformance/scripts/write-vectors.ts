// Writes the vectors: pnpm --filter @corner-suite/conformance vectors
import { writeFileSync } from "node:fs";
import { type Engine, RULE_SET_NAMES, referenceEngine } from "@corner-suite/engine";
import { DEFAULT_BUDGET } from "@corner-suite/engine/settings";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { answerRequest } from "@corner-suite/protocol/answer";
import { faultOf } from "../src/judge.ts";
import { VECTOR_FILES, VECTOR_FORMAT, type Vector, type VectorFile } from "../src/vectors.ts";
import { dealVectors } from "./bulk/deals.ts";
import { endgameVectors } from "./bulk/endgames.ts";
import { gameVectors } from "./bulk/games.ts";
import { middleGameVectors } from "./bulk/middle-games.ts";
import { wholeDealVectors } from "./bulk/whole-deals.ts";
import { ruleVectors } from "./cases/index.ts";

/** With the default budget, so that `unknown` cannot pass for agreement. */
function confirm(engine: Engine, { name, request, expect }: Vector): void {
  const answer = answerRequest(engine, request.op === "solve" ? { ...request, budget: DEFAULT_BUDGET } : request);
  const problem = answer.verdict === "unknown" ? "It found no verdict." : faultOf({ request, expect }, answer)?.problem;
  if (problem) throw new Error(`Nothing was written: the ${engine.name} engine disagrees on "${name}". ${problem}`);
}

/** A vector a line, so that a change to one is a change to one line. */
function fileText(vectors: readonly Vector[]): string {
  const lines = vectors.map((vector) => JSON.stringify(vector)).join(",\n");
  return `{"$schema":"./schema.json","version":${VECTOR_FORMAT},"vectors":[\n${lines}\n]}\n`;
}

const ofGames = RULE_SET_NAMES.map(gameVectors);
const files: Record<VectorFile, Vector[]> = {
  rules: ruleVectors(),
  deals: dealVectors(),
  games: ofGames.flatMap(({ games }) => games),
  perft: ofGames.flatMap(({ perft }) => perft),
  players: ofGames.flatMap(({ players }) => players),
  solver: [...RULE_SET_NAMES.flatMap(endgameVectors), ...middleGameVectors(), ...wholeDealVectors()],
};
for (const engine of [referenceEngine, await createWasmEngine()]) {
  for (const vector of Object.values(files).flat()) confirm(engine, vector);
}
for (const name of VECTOR_FILES) writeFileSync(`vectors/${name}.json`, fileText(files[name]));
