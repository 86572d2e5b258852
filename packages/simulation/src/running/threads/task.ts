// The script that every thread runs.
import { CornerSuiteError, type Engine, InputError } from "@corner-suite/engine";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import type { OwnTask } from "../../own-player/thread-players.ts";
import { type Chunk, type ChunkResult, playChunk } from "../chunk.ts";
import { printStraightToStandardError } from "./logging.ts";

export interface Task {
  readonly engine: EngineName;
  readonly chunk: Chunk;
  readonly own?: OwnTask;
}

/** An error loses its class and its code on the way between threads, so it travels as data. */
export type TaskAnswer = ChunkResult | { readonly code: string; readonly message: string; readonly isInput: boolean };

printStraightToStandardError();

const engines: Partial<Record<EngineName, Promise<Engine>>> = {};

export default async function runTask({ engine: name, chunk, own }: Task): Promise<TaskAnswer> {
  try {
    engines[name] ??= loadEngine(name);
    const engine = await engines[name];
    const ownBatches = own && (await import("../../own-player/thread-players.ts")).playOwnPlayers(engine, own, chunk);
    return playChunk(chunk, engine, await ownBatches);
  } catch (error) {
    if (!(error instanceof CornerSuiteError)) throw error;
    return { code: error.code, message: error.message, isInput: error instanceof InputError };
  }
}
