import { reviewTurns, shortSolution } from "@corner-suite/analysis";
import { parseDeal } from "@corner-suite/deal-files";
import {
  createRecord,
  type Engine,
  type GameRecord,
  InputError,
  type Move,
  type PlayerName,
} from "@corner-suite/engine";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import type { CommonFlags } from "../flags.ts";
import { printJson, printLine, printMessage } from "../output.ts";
import { MAX_SAVED_GAME_BYTES, savedGameIn } from "../saved-game-input.ts";
import { readTextInput } from "../text-input.ts";
import { describeGame } from "./review-text.ts";

export interface ReviewFlags extends CommonFlags {
  readonly deal?: string;
  readonly player?: PlayerName;
  readonly seed?: number;
  readonly precision: number;
}

export async function runReview(
  file: string | undefined,
  flags: ReviewFlags,
  onRecord: (record: GameRecord) => void,
): Promise<void> {
  const { budget, precision, format } = flags;
  checkUsage(file, flags);
  const engine = await loadEngine(flags.engine);
  const player = file === undefined ? (flags.player ?? "expert") : undefined;
  const record =
    file === undefined
      ? playedGame(engine, player as PlayerName, flags)
      : savedGameIn(await readTextInput(file, MAX_SAVED_GAME_BYTES), file);
  onRecord(record);
  if (process.stderr.isTTY) printMessage("Playing out the futures of each turn. A larger --precision is quicker.");
  const review = reviewTurns(engine, record, { budget, precision });
  const { isFinal, ...found } = review;
  const { deal, rules, piles, start, goal, moves } = record;
  if (format === "json")
    await printJson({ deal, rules, piles, start, goal, ...(player && { player, moves }), ...found });
  else await printLine(describeGame(record, review, player));
}

function checkUsage(file: string | undefined, { deal, player, seed }: ReviewFlags): void {
  if (file === undefined && deal === undefined)
    throw new InputError(
      "bad-usage",
      "Give a saved game, or a deal and a player, as in review --deal 6 --player greedy.",
    );
  if (file !== undefined && [deal, player, seed].some((flag) => flag !== undefined))
    throw new InputError(
      "bad-usage",
      "A saved game has its own deal and moves. Give either a file, or --deal and --player.",
    );
}

function playedGame(engine: Engine, player: PlayerName, { deal, rules, piles, seed, budget }: ReviewFlags): GameRecord {
  const { number, cards } = parseDeal(deal as string);
  const record = createRecord(cards ?? number, { rules, piles });
  if (player === "solver") {
    const { verdict, moves } = shortSolution(engine, record, { budget });
    if (verdict === "winnable") return { ...record, moves };
    throw new InputError(
      "bad-player",
      `The solver's verdict is ${verdict}, so it has no game to review. Choose another --player.`,
    );
  }
  const moves: Move[] = [];
  while (engine.play({ ...record, moves }).status === "playing")
    moves.push(...engine.choose({ ...record, moves }, player, { seed }));
  return { ...record, moves };
}
