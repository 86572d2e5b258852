import { statSync } from "node:fs";
import { parseTypedPosition } from "@corner-suite/deal-files/typed-position";
import { InputError, type Position, type RuleChoice, type View } from "@corner-suite/engine";
import { inputName, noteTitles, readTextInput } from "./text-input.ts";

const MAX_POSITION_BYTES = 1_000_000;
const FILE_NAME = /\.[a-z]{2,5}$/i;

/** The value of `--position`: a position's text, or the name of a file that holds it. A view, unless it has a stock. */
export async function readPositionInput(value: string, { rules, piles }: RuleChoice): Promise<Position | View> {
  // As a position, a dash is the empty table and not standard input.
  if (value !== "-" && isFile(value))
    return typedPosition(await readTextInput(value, MAX_POSITION_BYTES), inputName(value), { rules, piles });
  try {
    return typedPosition(value, "--position", { rules, piles });
  } catch (error) {
    if (!FILE_NAME.test(value)) throw error;
    throw new InputError("unreadable-file", `Cannot read ${inputName(value)}: there is no such file.`);
  }
}

export function typedPosition(text: string, name: string, choice: RuleChoice): Position | View {
  const { position, titles } = parseTypedPosition(text, name, choice);
  noteTitles(name, titles);
  return position;
}

function isFile(path: string): boolean {
  try {
    return !statSync(path).isDirectory();
  } catch {
    return false;
  }
}
