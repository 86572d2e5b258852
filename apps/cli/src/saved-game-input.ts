import { type GameRecord, InputError, parseRecord } from "@corner-suite/engine";
import { inputName } from "./text-input.ts";

/** Room for the longest saved game, indented and in UTF-16. */
export const MAX_SAVED_GAME_BYTES = 8_000_000;

/** The saved game in the text of a file. Errors name the file. */
export function savedGameIn(text: string, file: string): GameRecord {
  if (text.trim() === "") throw new InputError("bad-record", `${inputName(file)} is empty, not a saved game.`);
  const games = text.match(/^\{"format":.*\}\r?$/gm)?.length ?? 0;
  if (games > 1) {
    const cure = "Give one line of it, as in: sed -n 1p FILE | corner-suite review -";
    throw new InputError("bad-record", `${inputName(file)} has ${games} saved games. ${cure}`);
  }
  try {
    return parseRecord(text.trim());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, `${inputName(file)}: ${error.message}`, { cause: error });
  }
}
