import type { Pool } from "@corner-suite/benchmarks";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { type ChunkResult, EMPTY_CHUNK } from "@corner-suite/simulation/chunks";
import type { ChunkAnswer, ChunkRequest } from "./messages.ts";

class ChunkWorker {
  readonly waiting: ((answer: ChunkAnswer) => void)[] = [];
  readonly worker = new Worker("chunk-worker.js");

  constructor() {
    this.worker.addEventListener("message", ({ data }) => this.waiting.shift()?.(data));
    this.worker.addEventListener("error", (event) => {
      event.preventDefault();
      for (const answer of this.waiting.splice(0)) answer({ error: event.message || "A worker could not start." });
    });
  }

  run(request: ChunkRequest): Promise<ChunkResult> {
    return new Promise((resolve, reject) => {
      this.waiting.push((answer) => ("error" in answer ? reject(new Error(answer.error)) : resolve(answer)));
      this.worker.postMessage(request);
    });
  }
}

/** Resolves when every worker has loaded the engine. */
export async function openWorkerPool(name: string, size: number): Promise<Pool> {
  const engine = name as EngineName;
  const members = Array.from({ length: size }, () => new ChunkWorker());
  await Promise.all(members.map((member) => member.run({ engine, chunk: EMPTY_CHUNK })));
  const leastBusy = (): ChunkWorker =>
    members.reduce((best, member) => (member.waiting.length < best.waiting.length ? member : best));
  return {
    threads: () => size,
    run: (chunk) => leastBusy().run({ engine, chunk }),
    close(): void {
      for (const { worker } of members) worker.terminate();
    },
  };
}
