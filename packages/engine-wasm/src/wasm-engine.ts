import { CornerSuiteError, type Engine, type Game, type Solution, type SolveOptions } from "@corner-suite/engine";
import { parseDealNumber } from "@corner-suite/engine/deal";
import { parseDepth } from "@corner-suite/engine/perft";
import { FAIR_PLAYER_NAMES, parseBudget, parseFairPlayerName, parseSeed } from "@corner-suite/engine/settings";
import { dealOne, runBatch } from "./batch-calls.ts";
import { VERDICTS } from "./codes.ts";
import type { WasmExports } from "./exports.ts";
import { loadGame, readLoggedMoves, readSnapshot } from "./game-calls.ts";
import { instantiate } from "./instantiate.ts";

/** Makes a WebAssembly engine. Rejects with the code `wasm-unavailable` where WebAssembly with SIMD cannot run. */
export async function createWasmEngine(): Promise<Engine> {
  const wasm = await instantiate();
  return {
    name: "wasm",
    deal: (deal) => dealOne(wasm, parseDealNumber(deal)),
    play: (game) => explainingTraps(() => readSnapshot(wasm, loadGame(wasm, game))),
    perft: (game, depth) => {
      loadGame(wasm, game);
      return wasm.perft(parseDepth(depth));
    },
    solve: (game, options) => explainingTraps(() => solve(wasm, game, options)),
    choose: (game, player, options) => {
      loadGame(wasm, game);
      wasm.choose(FAIR_PLAYER_NAMES.indexOf(parseFairPlayerName(player)), parseSeed(options?.seed));
      return readLoggedMoves(wasm);
    },
    runBatch: (batch) => explainingTraps(() => runBatch(wasm, batch)),
  };
}

function solve(wasm: WasmExports, game: Game, options: SolveOptions | undefined): Solution {
  loadGame(wasm, game);
  const verdict = VERDICTS[wasm.solve(parseBudget(options?.budget))];
  return { verdict, moves: verdict === "winnable" ? readLoggedMoves(wasm) : [], states: wasm.states.value };
}

/** The module traps when its memory cannot grow. Each call starts afresh, so the engine stays usable. */
function explainingTraps<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
    const message = `The WebAssembly engine stopped (${cause.message}), most likely for lack of memory. Try a smaller budget.`;
    throw new CornerSuiteError("wasm-stopped", message, { cause });
  }
}
