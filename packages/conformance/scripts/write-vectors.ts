// Writes the named files of vectors: pnpm --filter @corner-suite/conformance vectors optional/positions
import { writeFileSync } from "node:fs";
import { type Engine, RULE_SET_NAMES, referenceEngine } from "@corner-suite/engine";
import { DEFAULT_BUDGET } from "@corner-suite/engine/argument-checks";
import { parseChoice } from "@corner-suite/engine/checks";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { answerRequest } from "@corner-suite/protocol/answer";
import { judge } from "../src/judge.ts";
import { type CheckedVector, OPTIONAL_FILES, VECTOR_FORMAT } from "../src/vectors.ts";
import { batchVectors } from "./batches.ts";
import { positionVectors } from "./positions.ts";
import { proofVectors } from "./proofs.ts";
import { turnVectors } from "./turns.ts";

type VectorFile = (typeof OPTIONAL_FILES)[number];

/** The files of the main folder stay as they were released, so nothing writes them. */
const SOURCES: Readonly<Record<VectorFile, () => CheckedVector[]>> = {
  "optional/positions": positionVectors,
  "optional/batches": batchVectors,
  "optional/proofs": proofVectors,
  "optional/turns": () => RULE_SET_NAMES.flatMap(turnVectors),
};

/** With the default budget, so that `unknown` cannot pass for agreement. */
function confirm(engine: Engine, vector: CheckedVector): void {
  const { name, request } = vector;
  if (request.op === "turn") return;
  const answer = answerRequest(engine, "budget" in request ? { ...request, budget: DEFAULT_BUDGET } : request);
  const { fault, isUndecided } = judge(vector, answer);
  const problem = isUndecided ? "It found no verdict." : fault?.problem;
  if (problem)
    throw new Error(`The ${engine.name} engine disagrees on "${name}", so its file was not written. ${problem}`);
}

/** A vector a line, so that a change to one is a change to one line. */
function fileText(vectors: readonly CheckedVector[]): string {
  const lines = vectors.map((vector) => JSON.stringify(vector)).join(",\n");
  return `{"$schema":"../schema.json","version":${VECTOR_FORMAT},"vectors":[\n${lines}\n]}\n`;
}

const engines = [referenceEngine, await createWasmEngine()];
const words = process.argv.length > 2 ? process.argv.slice(2) : [""];
for (const word of words) {
  const name = parseChoice(word, OPTIONAL_FILES, "bad-usage", "a file of vectors");
  const vectors = SOURCES[name]();
  for (const engine of engines) for (const vector of vectors) confirm(engine, vector);
  writeFileSync(`vectors/${name}.json`, fileText(vectors));
}
