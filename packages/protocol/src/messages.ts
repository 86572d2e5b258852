import type { Card, FairPlayerName, PlayerName, RuleSetName } from "@corner-suite/engine";

export const PROTOCOL_VERSION = 1;
export const MAX_LINE_MIB = 4;
export const MAX_LINE_BYTES: number = MAX_LINE_MIB * 2 ** 20;
/** The most positions that one `perft` request may visit. */
export const MAX_PERFT_POSITIONS = 5_000_000;
/** The most deals of one `batch` request. Their answer fits on a line. */
export const MAX_BATCH_DEALS = 100_000;

/** An operation of the engine protocol, other than `hello`. */
export type Op = "deal" | "play" | "perft" | "solve" | "choose" | "batch" | "turn";

export const OPS: readonly Op[] = ["deal", "play", "perft", "solve", "choose", "batch", "turn"];
export const REQUIRED_OPS: readonly Op[] = ["deal", "play"];

/** The fields that name a position. A move may be malformed: the answer is then `illegal`. */
export interface GameFields {
  readonly rules: RuleSetName;
  readonly piles: number;
  readonly cards: readonly Card[];
  readonly moves: readonly string[];
}

/** A request about a position. */
export type GameRequest = GameFields &
  (
    | { readonly op: "play" }
    | { readonly op: "perft"; readonly depth: number }
    | { readonly op: "solve"; readonly budget: number }
    | { readonly op: "choose"; readonly player: FairPlayerName; readonly seed?: number }
  );

/** Asks for the outcomes of `count` deals, starting with the number `from`. */
export interface BatchRequest {
  readonly op: "batch";
  readonly rules: RuleSetName;
  readonly piles: number;
  readonly from: string;
  readonly count: number;
  readonly player: PlayerName;
  readonly budget: number;
  readonly seed?: number;
}

/** A request of the engine protocol, without its `id`. */
export type EngineRequest = { readonly op: "hello" } | { readonly op: "deal"; readonly deal: string } | GameRequest;

/** What an engine may be asked. `EngineRequest` is public, and cannot grow without breaking code that narrows it. */
export type ServedRequest = EngineRequest | BatchRequest;

/** An answer of the engine protocol, without its `id`. */
export type EngineAnswer = Readonly<Record<string, unknown>>;

export function isGameRequest(request: EngineRequest): request is GameRequest {
  return "cards" in request;
}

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
