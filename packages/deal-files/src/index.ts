export { type DealEntry, parseDeals } from "./parse-deals.ts";
