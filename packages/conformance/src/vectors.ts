import { existsSync, readFileSync } from "node:fs";
import { CornerSuiteError, type RuleSetName } from "@corner-suite/engine";
import type { EngineAnswer, EngineRequest } from "@corner-suite/protocol";
import { type AnyRequest, hasMoves } from "@corner-suite/protocol/requests";
import type { RuleId } from "./rule-texts.ts";

/** One test: a request, and what the rules fix of its answer. */
export interface Vector {
  readonly name: string;
  /** The rules that it tests, the main one first. */
  readonly cites: readonly RuleId[];
  readonly request: EngineRequest;
  /** Only these fields are compared, and `legal` in any order. The moves of `solve` and `choose` are replayed. */
  readonly expect: EngineAnswer;
}

/** A well-formed vector of any op, the optional ones too. */
export interface CheckedVector extends Omit<Vector, "request"> {
  readonly request: AnyRequest;
}

export const VECTOR_FORMAT = 1;

/** In the order of a run: the smallest cases first, since their failures are the easiest to read, and searches last. */
export const VECTOR_FILES = ["rules", "deals", "games", "perft", "players", "solver"] as const;
/** For a program that claims the ability. They lie apart, since a runner may take every file of the main folder. */
export const OPTIONAL_FILES = ["optional/positions", "optional/batches", "optional/proofs", "optional/turns"] as const;
type VectorFile = (typeof VECTOR_FILES | typeof OPTIONAL_FILES)[number];

/** Beside the bundle in the installed package, and beside `src` in the repository. */
const FOLDERS = ["./vectors/", "../vectors/"];

export function loadVectors(files: readonly VectorFile[] = VECTOR_FILES): CheckedVector[] {
  const folder = FOLDERS.map((path) => new URL(path, import.meta.url)).find((url) => existsSync(url));
  if (!folder) {
    throw new CornerSuiteError(
      "no-vectors",
      "The vectors are not beside the conformance kit. Import corner-suite/conformance from node_modules, unbundled.",
    );
  }
  return files.flatMap((name) => JSON.parse(readFileSync(new URL(`${name}.json`, folder), "utf8")).vectors);
}

/** The rules and the number of piles of a request. A deal has none. */
export function gameOf(request: AnyRequest): { rules: RuleSetName; piles: number } | undefined {
  if (request.op === "turn") return { rules: request.view.rules, piles: request.view.piles.length };
  return request.op === "batch" || hasMoves(request) ? request : undefined;
}
