import { type DealEntry, parseDealFile } from "@corner-suite/deal-files";
import { inputName, noteTitles, readTextInput } from "./text-input.ts";

export type { DealEntry };

/** The deals of a file, or of standard input for `-`, in order. */
export async function readDealInput(path: string): Promise<DealEntry[]> {
  const name = inputName(path);
  const { deals, titles } = parseDealFile(await readTextInput(path), name);
  noteTitles(name, titles);
  return deals;
}
