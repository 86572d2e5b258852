import { parseWhole } from "@corner-suite/engine/checks";
import type { KnownFields } from "@corner-suite/engine/fields";

/** A bound on a search among layouts. */
export interface LayoutLimit {
  /** The most layouts that one search may look at. */
  readonly layouts?: number | undefined;
}

export const LAYOUT_FIELDS: KnownFields = { layouts: "number" };
export const SEARCH_FIELDS: KnownFields = { layouts: "number", budget: "number" };

/** For a search that keeps every layout in memory. */
const MOST_KEPT = 1_000_000;

export function parseLayouts(value: unknown, max: number = MOST_KEPT): number {
  return parseWhole(value, { code: "bad-layouts", subject: "A limit of layouts", min: 0, max });
}
