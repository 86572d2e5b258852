import { InputError, quote } from "@corner-suite/engine/errors";

export const DEFAULT_PRECISION = 0.02;
const FINEST_PRECISION = 0.001;

/** How exact a chance has to be. */
export interface ChanceOptions {
  /** How far the ends of the 95% interval may lie from the chance: 0.02 is two points. Half of it is four times the work. */
  readonly precision?: number | undefined;
}

export function parsePrecision(value: unknown): number {
  if (typeof value === "number" && value >= FINEST_PRECISION && value <= 0.5) return value;
  const cure = `a fraction from ${FINEST_PRECISION} to 0.5, such as 0.02 for two points`;
  throw new InputError("bad-precision", `The precision is ${cure}, not ${quote(value)}.`);
}
