import type { Engine } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { parseWhole } from "@corner-suite/engine/checks";
import { InputError, quote } from "@corner-suite/engine/errors";
import type { KnownFields } from "@corner-suite/engine/fields";
import { parseGoal } from "@corner-suite/engine/record";

/** A bound on a search among layouts. */
export interface LayoutLimit {
  /** The most layouts that one search may look at. */
  readonly layouts?: number | undefined;
}

/** What counts as a win. */
export interface Goal {
  /** The score to reach, if not all 52 cards. */
  readonly goal?: number | undefined;
}

export const SEARCH_FIELDS: KnownFields = { layouts: "number", budget: "number" };

/** For a search that keeps every layout in memory. */
const MOST_KEPT = 1_000_000;

export function parseLayouts(value: unknown, max: number = MOST_KEPT): number {
  return parseWhole(value, { code: "bad-layouts", subject: "A limit of layouts", min: 0, max });
}

export function goalOf({ goal }: Goal): number {
  return parseGoal(goal ?? DECK_SIZE);
}

export function checkEngine(engine: Engine): Engine {
  if (typeof engine?.solve === "function") return engine;
  const cure = engine instanceof Promise ? "Await it first." : "Give referenceEngine, or that of createWasmEngine.";
  throw new InputError("bad-engine", `The first argument is an engine, not ${quote(engine)}. ${cure}`);
}
