import type { GameRecord, RuleChoice } from "@corner-suite/engine";
import { RECORD_FORMAT, RECORD_VERSION } from "@corner-suite/engine/record";
import { DEFAULT_PILES, RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";
import { parseRecord } from "@corner-suite/engine/saved-game";
import { jsonOrNull } from "../json.ts";

/** A game from outside. A solution stands at its start, with its moves still to come in `undone`. */
export interface ImportedGame {
  readonly record: GameRecord;
  readonly isSolution: boolean;
}

interface SolveOutput extends RuleChoice {
  readonly moves: unknown;
}

/** Reads a saved game, or a line of `corner-suite solve --format json`, as text or as parsed JSON. */
export function importGame(input: unknown): ImportedGame {
  const fields = typeof input === "string" ? jsonOrNull(input) : input;
  if (!isSolveOutput(fields)) return { record: parseRecord(input), isSolution: false };
  const record = solutionRecord(fields);
  return { record, isSolution: record.undone.length > 0 };
}

function isSolveOutput(value: unknown): value is SolveOutput {
  return typeof value === "object" && value !== null && "verdict" in value && !("format" in value);
}

/** The command's line need not name its rules, so take the plainest under which its moves are legal. */
function solutionRecord(output: SolveOutput): GameRecord {
  const pilesUsed = [...new Set(`${output.moves}`.match(/(?<=-)\d+/g))].map(Number);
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
