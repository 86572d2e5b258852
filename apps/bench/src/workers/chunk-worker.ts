// One of the workers whose number is scaled. It answers chunks in the order that they come.

import type { Engine } from "@corner-suite/engine";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import { playChunk } from "@corner-suite/simulation/chunks";
import { type ChunkRequest, errorMessage } from "./messages.ts";

let loading: Promise<Engine> | undefined;

addEventListener("message", async ({ data: { engine, chunk } }: MessageEvent<ChunkRequest>) => {
  try {
    loading ??= loadEngine(engine);
    postMessage(playChunk(chunk, await loading));
  } catch (error) {
    postMessage(errorMessage(error));
  }
});
