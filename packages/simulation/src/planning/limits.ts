import { InputError } from "@corner-suite/engine";
import { parseWhole } from "@corner-suite/engine/checks";
import { quote } from "@corner-suite/engine/errors";

export const DEFAULT_FROM = 1;
export const MAX_SETTINGS = 1000;

const MAX_WORKERS = 1024;
const FINEST_PRECISION = 1e-7;
const SECONDS_IN_A_DAY = 86_400;
const LARGE_COUNT = /^(\d{1,3}([,_]\d{3})+|\d+(\.\d+)?e\+?\d+)$/i;
const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** Takes a count as people write large ones: 1000000, 1,000,000, 1_000_000 or 1e6. */
export function parseDealCount(value: unknown): number {
  const number = LARGE_COUNT.test(String(value)) ? Number(String(value).replace(/[,_]/g, "")) : undefined;
  return parseWhole(Number.isSafeInteger(number) ? number : value, {
    code: "bad-range",
    subject: "The number of deals",
    min: 1,
    max: Number.MAX_SAFE_INTEGER,
  });
}

export function parseWorkers(value: unknown): number {
  return parseWhole(value, { code: "bad-workers", subject: "The number of workers", min: 1, max: MAX_WORKERS });
}

export function parsePrecision(value: unknown): number {
  const precision = decimalOf(value);
  if (precision >= FINEST_PRECISION && precision < 0.5) return precision;
  throw new InputError(
    "bad-precision",
    `A precision is a fraction from ${FINEST_PRECISION} to below 0.5, not ${quote(value)}. For 0.1 points either way, write 0.001.`,
  );
}

export function parseSeconds(value: unknown): number {
  const seconds = decimalOf(value);
  if (seconds >= 0.1 && seconds <= SECONDS_IN_A_DAY) return seconds;
  throw new InputError("bad-seconds", `A time limit is from 0.1 to ${SECONDS_IN_A_DAY} seconds, not ${quote(value)}.`);
}

function decimalOf(value: unknown): number {
  if (typeof value === "string" && DECIMAL.test(value)) return Number(value);
  return typeof value === "number" ? value : Number.NaN;
}
