export type { Deal, DealEntry } from "./deal-list.ts";
export { MAX_FILE_BYTES } from "./limits.ts";
export { parseDeal } from "./one-deal.ts";
export { type DealFile, parseDealFile } from "./parse-deals.ts";
