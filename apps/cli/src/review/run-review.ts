import { describeReview, type Review, reviewGame } from "@corner-suite/analysis";
import { type GameRecord, InputError, parseRecord, positionOf } from "@corner-suite/engine";
import { loadEngine } from "@corner-suite/engine-wasm/load-engine";
import { gameInWords } from "@corner-suite/report/wording";
import type { CommonFlags } from "../flags.ts";
import { printJson, printLine } from "../output.ts";
import { inputName, readTextInput } from "../text-input.ts";

export type ReviewFlags = Pick<CommonFlags, "engine" | "format" | "budget">;

/** Room for the longest saved game, indented and in UTF-16. */
const MAX_SAVED_GAME_BYTES = 8_000_000;

export async function runReview(file: string, { engine, budget, format }: ReviewFlags): Promise<void> {
  const record = await readRecord(file);
  const review = reviewGame(await loadEngine(engine), record, { budget });
  const { deal, rules, piles } = record;
  if (format === "json") return printJson({ deal, rules, piles, ...review });
  const title = `${deal === undefined ? "A deal without a number" : `Deal ${deal}`}, ${gameInWords(record)}.`;
  await printLine([title, ...describeReview(review), ...tableLines(record, review)].join("\n\n"));
}

async function readRecord(file: string): Promise<GameRecord> {
  const text = await readTextInput(file, MAX_SAVED_GAME_BYTES);
  if (text.trim() === "") throw new InputError("bad-record", `${inputName(file)} is empty, not a saved game.`);
  try {
    return parseRecord(text.trim());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `${inputName(file)}: ${error.message}`, { cause: error });
  }
}

/** The table that the review's moves start from, without which they cannot be followed. */
function tableLines(record: GameRecord, { losingMove, lastDraw }: Review): string[] {
  const shown = new Set([losingMove?.index, lastDraw?.safer ? lastDraw.index : undefined]);
  return [...shown].flatMap((index) => {
    if (index === undefined) return [];
    const { piles, drawn, held } = positionOf({ ...record, moves: record.moves.slice(0, index) });
    const lines = piles.map((pile, at) => `${String(at + 1).padStart(7)}  ${pile.join(" ") || "(empty)"}`);
    if (drawn) lines.push(`  drawn  ${drawn}`);
    if (held.length > 0) lines.push(`   held  ${held.join(" ")}`);
    return [`The piles before move ${index + 1}, base first:\n${lines.join("\n")}`];
  });
}
