// The calls of engine.wasm, as docs/reference/engine-file.md gives them.

import { CornerSuiteError } from "@corner-suite/engine";

export interface WasmExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserve(bytes: number): number;
  deal(deal: bigint): number;
  play(moveCount: number): number;
  perft(moveCount: number, depth: number): number;
  solve(moveCount: number, budget: number): number;
  prove(moveCount: number, budget: number): number;
  choose(moveCount: number, player: number, seed: bigint): number;
  batch(player: number, first: bigint, count: number, budget: number, seed: bigint, options: number): number;
}

const OUT_OF_MEMORY = -2;

/** An instance of the module. Each call starts afresh, so it stays usable after one that fails. */
export class WasmModule {
  readonly #exports: WasmExports;
  #bytes: Uint8Array;

  constructor(exports: WasmExports) {
    this.#exports = exports;
    this.#bytes = new Uint8Array(exports.memory.buffer);
  }

  /** The memory. A view of it is emptied when it grows, so take this afresh after each call. */
  get bytes(): Uint8Array {
    if (this.#bytes.length === 0) this.#bytes = new Uint8Array(this.#exports.memory.buffer);
    return this.#bytes;
  }

  wordAt(address: number): number {
    const { bytes } = this;
    return bytes[address] | (bytes[address + 1] << 8) | (bytes[address + 2] << 16) | (bytes[address + 3] << 24);
  }

  /** The address of a call's answer. Arguments are checked before they get here, so only memory can fail. */
  call(request: (exports: WasmExports) => number): number {
    let answer: number;
    try {
      answer = request(this.#exports);
    } catch (cause) {
      throw cause instanceof WebAssembly.RuntimeError ? stopped(cause.message, cause) : cause;
    }
    if (answer < 0) throw stopped(answer === OUT_OF_MEMORY ? "its memory cannot grow" : `failure ${answer}`);
    return answer;
  }
}

function stopped(reason: string, cause?: unknown): CornerSuiteError {
  const message = `The WebAssembly engine stopped (${reason}), most likely for lack of memory. Try a smaller budget.`;
  return new CornerSuiteError("wasm-stopped", message, { cause });
}
