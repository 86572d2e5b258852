import type { Engine, Solution } from "@corner-suite/engine";
import { PLAYER_NAMES, parseFairPlayerName, seedOf, solveOptionsOf } from "@corner-suite/engine/argument-checks";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { parseDepth } from "@corner-suite/engine/perft";
import { dealOne, runBatch } from "./batch-calls.ts";
import { VERDICTS } from "./codes.ts";
import { readMoves, readSnapshot, requestStart, requestView } from "./game-calls.ts";
import { instantiate } from "./instantiate.ts";
import type { WasmModule } from "./module.ts";

/** Makes a WebAssembly engine. Rejects with the code `wasm-unavailable` where WebAssembly with SIMD cannot run. */
export async function createWasmEngine(): Promise<Engine> {
  const wasm = await instantiate();
  return {
    name: "wasm",
    deal: (deal) => dealOne(wasm, parseDealNumber(deal)),
    play: (start) => {
      const moveCount = requestStart(wasm, start);
      const answer = wasm.call(({ play }) => play(moveCount));
      return readSnapshot(wasm, answer);
    },
    perft: (start, depth) => {
      const moveCount = requestStart(wasm, start);
      const answer = wasm.call(({ perft }) => perft(moveCount, parseDepth(depth)));
      return Number(new BigUint64Array(wasm.bytes.buffer, answer, 1)[0]);
    },
    solve: (start, options) => {
      const moveCount = requestStart(wasm, start);
      const { budget, prove } = solveOptionsOf(options, start);
      const answer = wasm.call((exports) => (prove ? exports.prove : exports.solve)(moveCount, budget));
      if (prove) return readProved(wasm, answer);
      const verdict = VERDICTS[wasm.wordAt(answer)];
      return { verdict, moves: readMoves(wasm, answer + 8), states: wasm.wordAt(answer + 4) };
    },
    choose: (start, player, options) => {
      const moveCount = requestView(wasm, start);
      const code = PLAYER_NAMES.indexOf(parseFairPlayerName(player));
      const answer = wasm.call(({ choose }) => choose(moveCount, code, BigInt(seedOf(options, start))));
      return readMoves(wasm, answer);
    },
    runBatch: (batch) => runBatch(wasm, batch),
  };
}

/** Reads an answer of `prove`. Its moves are those of the win, or of the best score. */
function readProved(wasm: WasmModule, answer: number): Solution {
  const [outcome, states, from, to, score] = [0, 4, 8, 12, 16].map((offset) => wasm.wordAt(answer + offset));
  const moves = readMoves(wasm, answer + 20);
  return {
    verdict: VERDICTS[outcome],
    moves: to === 0 ? moves : [],
    states,
    proof: to === 0 ? null : { from: from < 0 ? null : from, to },
    best: score === 0 ? null : { score, moves },
  };
}
