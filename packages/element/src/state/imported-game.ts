import type { GameRecord } from "@corner-suite/engine";
import { InputError } from "@corner-suite/engine/errors";
import { newRecord, type RecordOptions } from "@corner-suite/engine/record";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { type Fields, fieldsOf, jsonOrNull } from "../json.ts";
import { type SavedGame, savedGame } from "./play.ts";

/**
 * Reads a saved game, or a line of `corner-suite solve --format json`, as text or as parsed JSON. A solution stands at
 * its start, with its moves still to come in `undone`.
 */
export function importGame(input: unknown): SavedGame & { readonly verdict?: unknown } {
  const count = typeof input === "string" ? jsonLines(input).length : 1;
  if (count > 1) throw new InputError("many-games", `This holds ${count} games, one a line. Open one line at a time.`);
  const fields = fieldsOf(typeof input === "string" ? jsonOrNull(input) : input);
  if (!("verdict" in fields) || "format" in fields) return savedGame(parseRecord(input), fields);
  const record = solutionRecord(fields);
  return { ...savedGame(record, { isSolution: record.undone.length > 0 }), verdict: fields.verdict };
}

/** The games of a text in JSON Lines, as the commands write for several deals. None for any other text. */
export function jsonLines(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.map((line) => fieldsOf(jsonOrNull(line))).every(({ cards, position }) => cards ?? position) ? lines : [];
}

function solutionRecord({ deal, cards, position, future = 0, moves = [], rules, piles }: Fields): GameRecord {
  const start = newRecord(future as number, { rules, piles, start: position } as RecordOptions);
  try {
    return parseRecord({ ...start, ...(!position && { deal, cards }), undone: moves });
  } catch (error) {
    if (rules) throw error;
    throw new InputError("bad-record", `${(error as Error).message} It names no rules: run solve again.`);
  }
}
