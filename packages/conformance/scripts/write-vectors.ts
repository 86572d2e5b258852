// Writes the named files of vectors: pnpm --filter @corner-suite/conformance vectors optional/positions
import { writeFileSync } from "node:fs";
import { type Engine, RULE_SET_NAMES, referenceEngine } from "@corner-suite/engine";
import { DEFAULT_BUDGET } from "@corner-suite/engine/argument-checks";
import { parseChoice } from "@corner-suite/engine/checks";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { answerRequest } from "@corner-suite/protocol/answer";
import { isUndecided } from "../src/examiner.ts";
import { faultOf } from "../src/judge.ts";
import { type AnyVector, VECTOR_FORMAT, type VectorFile } from "../src/vectors.ts";
import { batchVectors } from "./bulk/batches.ts";
import { dealVectors } from "./bulk/deals.ts";
import { endgameVectors } from "./bulk/endgames.ts";
import { gameVectors } from "./bulk/games.ts";
import { middleGameVectors } from "./bulk/middle-games.ts";
import { positionVectors } from "./bulk/positions.ts";
import { turnVectors } from "./bulk/turns.ts";
import { wholeDealVectors } from "./bulk/whole-deals.ts";
import { ruleVectors } from "./cases/index.ts";

const SOURCES: Readonly<Record<VectorFile, () => AnyVector[]>> = {
  rules: ruleVectors,
  deals: dealVectors,
  games: () => RULE_SET_NAMES.map(gameVectors).flatMap(({ games }) => games),
  perft: () => RULE_SET_NAMES.map(gameVectors).flatMap(({ perft }) => perft),
  players: () => RULE_SET_NAMES.map(gameVectors).flatMap(({ players }) => players),
  solver: () => [...RULE_SET_NAMES.flatMap(endgameVectors), ...middleGameVectors(), ...wholeDealVectors()],
  "optional/positions": positionVectors,
  "optional/batches": batchVectors,
  "optional/turns": () => RULE_SET_NAMES.flatMap(turnVectors),
};

/** With the default budget, so that `unknown` cannot pass for agreement. */
function confirm(engine: Engine, vector: AnyVector): void {
  const { name, request } = vector;
  if (request.op === "turn") return;
  const answer = answerRequest(engine, "budget" in request ? { ...request, budget: DEFAULT_BUDGET } : request);
  const fault = faultOf(vector, answer);
  const problem = isUndecided({ vector, answer, fault }) ? "It found no verdict." : fault?.problem;
  if (problem)
    throw new Error(`The ${engine.name} engine disagrees on "${name}", so its file was not written. ${problem}`);
}

/** A vector a line, so that a change to one is a change to one line. */
function fileText(name: VectorFile, vectors: readonly AnyVector[]): string {
  const lines = vectors.map((vector) => JSON.stringify(vector)).join(",\n");
  const schema = `${name.includes("/") ? ".." : "."}/schema.json`;
  return `{"$schema":"${schema}","version":${VECTOR_FORMAT},"vectors":[\n${lines}\n]}\n`;
}

const engines = [referenceEngine, await createWasmEngine()];
const words = process.argv.length > 2 ? process.argv.slice(2) : [""];
for (const word of words) {
  const name = parseChoice(word, Object.keys(SOURCES) as VectorFile[], "bad-usage", "a file of vectors");
  const vectors = SOURCES[name]();
  for (const engine of engines) for (const vector of vectors) confirm(engine, vector);
  writeFileSync(`vectors/${name}.json`, fileText(name, vectors));
}
