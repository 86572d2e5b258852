export const PROTOCOL_VERSION = 1;
export const MAX_LINE_MIB = 4;
export const MAX_LINE_BYTES: number = MAX_LINE_MIB * 2 ** 20;
/** The most positions that one `perft` request may visit. */
export const MAX_PERFT_POSITIONS = 5_000_000;
/** The most deals of one `batch` request. Their answer fits on a line. */
export const MAX_BATCH_DEALS = 100_000;

export const OPS = ["deal", "play", "perft", "solve", "choose", "batch", "prove", "turn"] as const;
/** An operation of the engine protocol, other than `hello`. */
export type Op = (typeof OPS)[number];
export const REQUIRED_OPS: readonly Op[] = ["deal", "play"];

/** An answer of the engine protocol, without its `id`. */
export type EngineAnswer = Readonly<Record<string, unknown>>;

/** Some languages write out every field of one answer type, with null for those that do not apply. */
export function isError(answer: EngineAnswer): boolean {
  return answer.error !== undefined && answer.error !== null;
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** Whether it is a list of whole numbers from 0 to `most`. */
export function isListUpTo(most: number, value: unknown): value is number[] {
  return Array.isArray(value) && value.every((item) => Number.isInteger(item) && item >= 0 && item <= most);
}
