import type { Card, FairPlayerName, RuleSetName } from "@corner-suite/engine";

export const PROTOCOL_VERSION = 1;
export const MAX_LINE_MIB = 4;
export const MAX_LINE_BYTES: number = MAX_LINE_MIB * 2 ** 20;
/** The most positions that one `perft` request may visit. */
export const MAX_PERFT_POSITIONS = 5_000_000;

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

/** A request of the engine protocol, without its `id`. */
export type EngineRequest = { readonly op: "hello" } | { readonly op: "deal"; readonly deal: string } | GameRequest;

/** An answer of the engine protocol, without its `id`. */
export type EngineAnswer = Readonly<Record<string, unknown>>;

export function isGameRequest(request: EngineRequest): request is GameRequest {
  return "cards" in request;
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isStringList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}
