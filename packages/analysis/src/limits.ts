import { parseWhole } from "@corner-suite/engine/checks";

/** A bound on a search among layouts. */
export interface LayoutLimit {
  /** The most layouts that one search may look at, up to 1,000,000. */
  readonly layouts?: number | undefined;
}

const MAX_LAYOUTS = 1_000_000;

export function parseLayouts(value: unknown): number {
  return parseWhole(value, { code: "bad-layouts", subject: "A limit of layouts", min: 0, max: MAX_LAYOUTS });
}
