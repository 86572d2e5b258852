import { CornerSuiteError, InputError } from "@corner-suite/engine";
import type { EngineName } from "@corner-suite/engine-wasm/engine-names";
import { Piscina } from "piscina";
import { type Chunk, type ChunkResult, EMPTY_CHUNK, rangeInWords } from "../chunk.ts";
import { usableCores } from "./cores.ts";
import type { Task, TaskAnswer } from "./task.ts";

/** More threads than this only cost memory. */
const MOST_THREADS_PER_CORE = 4;

/** How many threads to start when so many workers are asked for. */
export function threadsFor(workers: number | undefined): number {
  const cores = usableCores();
  return workers === undefined ? cores : Math.min(workers, cores * MOST_THREADS_PER_CORE);
}

/** Threads that play chunks. */
export class ThreadPool {
  private readonly piscina: Piscina<Task, TaskAnswer>;

  /** Unless `staysAwake`, a thread hears no timer, pipe or channel between two chunks. */
  constructor(
    readonly size: number,
    staysAwake = false,
  ) {
    this.piscina = new Piscina({
      filename: new URL("./simulation-thread.js", import.meta.url).href,
      minThreads: size,
      maxThreads: size,
      recordTiming: false,
      atomics: staysAwake ? "disabled" : "sync",
    });
    // A thread that dies between two chunks is replaced, and has lost nothing.
    this.piscina.on("error", () => {});
  }

  async run(task: Task): Promise<ChunkResult> {
    const answer = await this.piscina.run(task).catch((error: unknown) => {
      throw threadFailure(task.chunk, error);
    });
    if ("totals" in answer) return answer;
    throw new (answer.isInput ? InputError : CornerSuiteError)(answer.code, answer.message);
  }

  /** Has every thread start and load the engine, by giving each a chunk of no deals. */
  async prepare(
    engine: EngineName,
    run = (chunk: Chunk): Promise<ChunkResult> => this.run({ engine, chunk }),
  ): Promise<void> {
    await Promise.all(Array.from({ length: this.size }, () => run(EMPTY_CHUNK)));
  }

  /** Ends the threads, in mid-chunk if need be. */
  close(): Promise<void> {
    return this.piscina.destroy();
  }
}

function threadFailure(chunk: Chunk, cause: unknown): CornerSuiteError {
  const when = chunk.settings.length === 0 ? "as it started" : `on ${rangeInWords(chunk)}`;
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new CornerSuiteError("thread-failed", `A thread failed ${when}: ${reason}`, { cause });
}
