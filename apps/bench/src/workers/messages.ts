import type { BenchProgress } from "@corner-suite/benchmarks";
import type { BenchReport } from "@corner-suite/benchmarks/report";
import type { BenchSettings } from "@corner-suite/benchmarks/settings";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import type { Chunk, ChunkResult } from "@corner-suite/simulation/chunks";

/** The worker picks the fastest engine that it can load. */
export type BenchRequest = Omit<BenchSettings, "engine">;

/** `engines` comes first, unasked. A report that is not partial, or an error, comes last. */
export type BenchMessage =
  | { readonly engines: readonly string[] }
  | { readonly progress: BenchProgress }
  | { readonly report: BenchReport }
  | { readonly error: string };

export interface ChunkRequest {
  readonly engine: EngineName;
  readonly chunk: Chunk;
}

export type ChunkAnswer = ChunkResult | { readonly error: string };

export function errorMessage(error: unknown): { readonly error: string } {
  return { error: error instanceof Error ? error.message : String(error) };
}
