import type { Engine } from "@corner-suite/engine";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { parseDepth } from "@corner-suite/engine/perft";
import { PLAYER_NAMES, parseBudget, parseFairPlayerName, parseSeed } from "@corner-suite/engine/settings";
import { dealOne, runBatch } from "./batch-calls.ts";
import { VERDICTS } from "./codes.ts";
import { readMoves, readSnapshot, requestGame } from "./game-calls.ts";
import { instantiate } from "./instantiate.ts";

/** Makes a WebAssembly engine. Rejects with the code `wasm-unavailable` where WebAssembly with SIMD cannot run. */
export async function createWasmEngine(): Promise<Engine> {
  const wasm = await instantiate();
  return {
    name: "wasm",
    deal: (deal) => dealOne(wasm, parseDealNumber(deal)),
    play: (game) => {
      const moveCount = requestGame(wasm, game);
      const answer = wasm.call(({ play }) => play(moveCount));
      return readSnapshot(wasm, answer);
    },
    perft: (game, depth) => {
      const moveCount = requestGame(wasm, game);
      const answer = wasm.call(({ perft }) => perft(moveCount, parseDepth(depth)));
      return Number(new BigUint64Array(wasm.bytes.buffer, answer, 1)[0]);
    },
    solve: (game, options) => {
      const moveCount = requestGame(wasm, game);
      const answer = wasm.call(({ solve }) => solve(moveCount, parseBudget(options?.budget)));
      const verdict = VERDICTS[wasm.wordAt(answer)];
      return { verdict, moves: readMoves(wasm, answer + 8), states: wasm.wordAt(answer + 4) };
    },
    choose: (game, player, options) => {
      const moveCount = requestGame(wasm, game);
      const code = PLAYER_NAMES.indexOf(parseFairPlayerName(player));
      const answer = wasm.call(({ choose }) => choose(moveCount, code, BigInt(parseSeed(options?.seed))));
      return readMoves(wasm, answer);
    },
    runBatch: (batch) => runBatch(wasm, batch),
  };
}
