import { type DealEntry, parseDealFile } from "@corner-suite/deal-files";
import { quote } from "@corner-suite/engine/errors";
import { printMessage } from "./output.ts";
import { inputName, readTextInput } from "./text-input.ts";

export type { DealEntry };

/** The deals of a file, or of standard input for `-`, in order. */
export async function readDealInput(path: string): Promise<DealEntry[]> {
  const name = inputName(path);
  const { deals, titles } = parseDealFile(await readTextInput(path), name);
  // A mistyped first deal can look like a title, so none is passed over in silence.
  for (const { number, text } of titles) printMessage(`${name}, line ${number}: skipped the title ${quote(text)}.`);
  return deals;
}
