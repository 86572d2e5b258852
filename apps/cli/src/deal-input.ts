import { createReadStream } from "node:fs";
import { text } from "node:stream/consumers";
import { type DealEntry, parseDeals } from "@corner-suite/deal-files";

export type { DealEntry };

/** The deals of a file, or of standard input for `-`, in order. */
export async function readDealInput(path: string): Promise<DealEntry[]> {
  return parseDeals(await text(path === "-" ? process.stdin : createReadStream(path)));
}
