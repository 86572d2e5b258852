// The script that every thread runs.
import { CornerSuiteError, type Engine, InputError } from "@corner-suite/engine";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import { ownBatchPlayer } from "../../own-player/batch.ts";
import type { OwnPlayerSource } from "../../own-player/source.ts";
import type { Watch } from "../../own-player/watch.ts";
import { batchPlayerOf, type Chunk, type ChunkResult, playChunk } from "../chunk.ts";
import { printStraightToStandardError } from "./logging.ts";

export interface Task {
  readonly engine: EngineName;
  readonly chunk: Chunk;
  readonly own?: { readonly sources: readonly OwnPlayerSource[]; readonly watch: Watch };
}

/** An error loses its class and its code on the way between threads, so it travels as data. */
export type TaskAnswer = ChunkResult | { readonly code: string; readonly message: string; readonly isInput: boolean };

printStraightToStandardError();

const engines: Partial<Record<EngineName, Promise<Engine>>> = {};

export default async function runTask({ engine: name, chunk, own }: Task): Promise<TaskAnswer> {
  try {
    engines[name] ??= loadEngine(name);
    const engine = await engines[name];
    return playChunk(chunk, own ? await ownBatchPlayer(engine, own.sources, chunk, own.watch) : batchPlayerOf(engine));
  } catch (error) {
    if (!(error instanceof CornerSuiteError)) throw error;
    return { code: error.code, message: error.message, isInput: error instanceof InputError };
  }
}
