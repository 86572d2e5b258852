import type { Card, FairPlayerName, PlayerName, RuleSetName } from "@corner-suite/engine";
import type { TurnRequest } from "./turn.ts";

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

/** The cards that lie face up in a position, as the answer to `play` lists them. */
export interface FaceUpCards {
  readonly piles: readonly (readonly Card[])[];
  readonly drawn: Card | null;
  readonly held: readonly Card[];
}

/** The fields that name a position. A move may be malformed: the answer is then `illegal`. */
export interface GameFields {
  readonly rules: RuleSetName;
  readonly piles: number;
  /** Where the game starts, if not on an empty table. Only for an engine whose hello has `positions`. */
  readonly position?: FaceUpCards;
  /** The undrawn cards at the start, the next one first: all 52, unless there is a `position`. */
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
  /** Asks for the deals of this position, in place of whole deals. */
  readonly position?: FaceUpCards;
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

/** What an engine or a player may be asked. */
export type AnyRequest = ServedRequest | TurnRequest;

/** An answer of the engine protocol, without its `id`. */
export type EngineAnswer = Readonly<Record<string, unknown>>;

export function isGameRequest(request: AnyRequest): request is GameRequest {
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

/** Whether it is a list of whole numbers from 0 to `most`. */
export function isListUpTo(most: number, value: unknown): value is number[] {
  return Array.isArray(value) && value.every((item) => Number.isInteger(item) && item >= 0 && item <= most);
}
