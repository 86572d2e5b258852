// Learns a network of the expert, on the engine's own search. The same course always gives the same weights.

import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";

const FIRST_RATE = 0.6;
/** The worth of a loss that places nearly every card, where wins count for more. It sorts the hopeless tables. */
const SCORE_WORTH = 0.1;

/** Compiles files of assembly/training, and gives their exports. */
export async function compile(entries, optimizeLevel) {
  const baseDir = fileURLToPath(new URL("../assembly/training", import.meta.url));
  const flags = `-O${optimizeLevel} --runtime stub --enable simd --use abort= --disableWarning 112 --outFile module.wasm`;
  let bytes;
  const { error } = await asc.main([...entries, "--baseDir", baseDir, ...flags.split(" ")], {
    stderr: process.stderr,
    writeFile: (_, contents) => {
      bytes = contents;
    },
  });
  if (error) throw error;
  return (await WebAssembly.instantiate(bytes)).instance.exports;
}

/**
 * Plays a course's deals, each with the next of its numbers of piles. With `scoreUpTo` piles or fewer next to no game
 * is won, so it plays for the score. `onDeal` is told each deal's number of piles and score.
 */
export function learn(learner, { fate, from, deals, piles, lambda, scoreUpTo }, onDeal) {
  const size = learner.begin(fate);
  for (let done = 0; done < deals; done++) {
    const count = piles[done % piles.length];
    const rate = FIRST_RATE * (1 - done / deals);
    onDeal(count, learner.study(from + done, count, rate, lambda, count <= scoreUpTo ? 1 : SCORE_WORTH));
  }
  return new Int8Array(learner.memory.buffer, learner.WEIGHTS.value, size).slice();
}
