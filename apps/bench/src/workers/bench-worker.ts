// Runs a whole benchmark, and starts the workers for its scaling. Ending this worker ends those too.

import { runBench } from "@corner-suite/benchmarks";
import { referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { type BenchMessage, type BenchRequest, errorMessage } from "./messages.ts";
import { openWorkerPool } from "./worker-pool.ts";

const post = (message: BenchMessage): void => postMessage(message);

const loading = createWasmEngine().then(
  (wasm) => [wasm, referenceEngine],
  () => [referenceEngine],
);
loading.then((engines) => post({ engines: engines.map(({ name }) => name) }));

addEventListener("message", ({ data }: MessageEvent<BenchRequest>) => {
  run(data).catch((error: unknown) => post(errorMessage(error)));
});

async function run(request: BenchRequest): Promise<void> {
  const engines = await loading;
  const report = await runBench(
    { ...request, engine: engines[0].name },
    {
      machine: { runtime: navigator.userAgent, processor: null, cores: navigator.hardwareConcurrency },
      engines,
      openPool: openWorkerPool,
      onProgress: (progress) => post({ progress }),
      onReport: (partial) => post({ report: partial }),
    },
  );
  post({ report });
}
