import type { Card, FairPlayerName, RuleSetName, Table } from "@corner-suite/engine";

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

// These types are public, so they cannot name valibot, which is not installed with the package.

/** The cards that lie face up in a position, as the answer to `play` lists them. */
export type FaceUpCards = Pick<Table, "piles" | "drawn" | "held">;

/** The fields of a request that lead to a position. */
export interface GameFields {
  readonly rules: RuleSetName;
  readonly piles: number;
  /** Where the game starts, if not on an empty table. Only for an engine whose hello has `positions`. */
  readonly position?: FaceUpCards | undefined;
  /** The undrawn cards at the start, the next one first. */
  readonly cards: readonly Card[];
  /** A move may be malformed. The engine finds that in its turn, and the answer is then `illegal`. */
  readonly moves: readonly string[];
}

/** A request of the main suite about a position. */
export type GameRequest = GameFields &
  (
    | { readonly op: "play" }
    | { readonly op: "perft"; readonly depth: number }
    | { readonly op: "solve"; readonly budget: number }
    | { readonly op: "choose"; readonly player: FairPlayerName; readonly seed?: number | undefined }
  );

/** A request of the main suite, without its `id`. */
export type EngineRequest = { readonly op: "hello" } | { readonly op: "deal"; readonly deal: string } | GameRequest;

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
