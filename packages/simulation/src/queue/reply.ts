import { areTotals } from "../counting/totals-shape.ts";
import { digestOf } from "../digest.ts";
import { countOf } from "../planning/deals.ts";
import type { Chunk, ChunkResult } from "../running/chunk.ts";

/** What a worker sends back. Delivery is at least once, so the same reply may come again. */
export interface Reply {
  /** The chunk's start, which no other chunk of the same submitter has. */
  readonly start: number;
  /** A fingerprint of the work as the worker received it. */
  readonly work: string;
  readonly result: ChunkResult;
}

export function stringifyReply(engine: string, chunk: Chunk, result: ChunkResult): string {
  return JSON.stringify({ start: chunk.start, work: workOf(engine, chunk), result } satisfies Reply);
}

/** Undefined for text that is not a reply. */
export function parseReply(text: string): Reply | undefined {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether a reply is the result of exactly this work, and counts each of its deals once. */
export function answers({ work, result }: Reply, engine: string, chunk: Chunk): boolean {
  return (
    work === workOf(engine, chunk) &&
    typeof result?.rows === "string" &&
    typeof result.games === "string" &&
    areTotals(result.totals, chunk.settings, chunk.start) &&
    result.totals.deals === countOf(chunk.deals)
  );
}

function workOf(engine: string, { start, deals, settings, wantsRows, wantsGames = false }: Chunk): string {
  return digestOf([engine, start, deals, settings, wantsRows, wantsGames]);
}
