import { type Engine, type Game, InputError, type Position } from "@corner-suite/engine";
import { MAX_PERFT_POSITIONS } from "./messages.ts";

/**
 * Perft that refuses a count too large to finish. It goes one move deeper at a time:
 * the counts so far add up to the positions that the next pass visits, so a pass is priced before it starts.
 */
export function boundedPerft(engine: Pick<Engine, "perft">, start: Game | Position, depth: number): number {
  let count = engine.perft(start, 0);
  let nextPass = 0;
  let visited = 0;
  for (let reached = 0; reached < depth && count > 0; reached++) {
    nextPass += count;
    visited += nextPass;
    if (visited > MAX_PERFT_POSITIONS) {
      throw new InputError(
        "perft-too-large",
        `Perft to depth ${depth} would visit more than ${MAX_PERFT_POSITIONS.toLocaleString("en")} positions. ` +
          `From this position, ask for depth ${reached} or less.`,
      );
    }
    count = engine.perft(start, reached + 1);
  }
  return count;
}
