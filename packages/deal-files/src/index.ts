export type { Deal, DealEntry } from "./deal-list.ts";
export { decodeText } from "./decode-text.ts";
export { MAX_DEALS, MAX_FILE_BYTES, MAX_LINE_LENGTH } from "./limits.ts";
export { parseDeal } from "./one-deal.ts";
export { type DealFile, parseDealFile } from "./parse-deals.ts";
