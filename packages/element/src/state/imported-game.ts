import type { GameRecord } from "@corner-suite/engine";
import { InputError } from "@corner-suite/engine/errors";
import { RECORD_FORMAT, RECORD_VERSION } from "@corner-suite/engine/record";
import { DEFAULT_PILES, RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { type Fields, fieldsOf, jsonOrNull } from "../json.ts";
import { type SavedGame, savedGame } from "./play.ts";

/**
 * Reads a saved game, or a line of `corner-suite solve --format json`, as text or as parsed JSON. A solution stands at
 * its start, with its moves still to come in `undone`.
 */
export function importGame(input: unknown): SavedGame {
  const count = typeof input === "string" ? jsonLines(input).length : 1;
  if (count > 1) throw new InputError("many-games", `This holds ${count} games, one a line. Open one line at a time.`);
  const fields = fieldsOf(typeof input === "string" ? jsonOrNull(input) : input);
  if (!("verdict" in fields) || "format" in fields) return savedGame(parseRecord(input), fields);
  if (!fields.cards && fields.position)
    throw new InputError("not-a-deal", "This solves a position, and only a whole deal can be opened.");
  const record = solutionRecord(fields);
  return savedGame(record, { isSolution: record.undone.length > 0 });
}

/** The games of a text in JSON Lines, as the commands write for several deals. None for any other text. */
export function jsonLines(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.every((line) => fieldsOf(jsonOrNull(line)).cards) ? lines : [];
}

/** The first release's line does not name its rules, so take the plainest under which its moves are legal. */
function solutionRecord(output: Fields): GameRecord {
  const moves = JSON.stringify(output.moves ?? []);
  const pilesUsed = [...new Set(moves.match(/(?<=-)\d\d?/g))].map(Number);
  const errors: unknown[] = [];
  for (const rules of RULE_SET_NAMES) {
    for (const piles of [DEFAULT_PILES, Math.max(1, ...pilesUsed)]) {
      try {
        const header = { format: RECORD_FORMAT, version: RECORD_VERSION, rules, piles };
        return parseRecord({ ...header, ...output, moves: [], undone: output.moves });
      } catch (error) {
        errors.push(error);
      }
    }
  }
  throw errors[0];
}
