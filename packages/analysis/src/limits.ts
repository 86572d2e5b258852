import { parseWhole } from "@corner-suite/engine/checks";
import { checkOptions, type KnownFields } from "@corner-suite/engine/fields";

/** A bound on a search among layouts. */
export interface LayoutLimit {
  /** The most layouts that one search may look at. */
  readonly layouts?: number | undefined;
}

export const SEARCH_FIELDS: KnownFields = { layouts: "number", budget: "number" };

/** For a search that keeps every layout in memory. */
const MOST_KEPT = 1_000_000;

export function parseLayouts(value: unknown, max: number = MOST_KEPT): number {
  return parseWhole(value, { code: "bad-layouts", subject: "A limit of layouts", min: 0, max });
}

/** The limit in options that hold nothing else. */
export function layoutLimit(options: LayoutLimit | undefined, byDefault: number): number {
  return parseLayouts(checkOptions(options, { layouts: "number" }).layouts ?? byDefault);
}
