// A host writes a request, makes a call, and gets the address of an answer or a failure. Only the games of `step` last
// from one call to the next, and no call takes an address, so a wrong argument cannot reach the module's own memory.

import { arenaUsed, freeArenaTo, tryAllocate } from "../arena";
import { startLog } from "../move-log";
import { Position } from "../position";
import { Failure } from "./failure";
import { RECORD_BYTES, readRecord, readRules } from "./record";

const VERSION: i32 = 2;
const MOST_BUDGET: u32 = 16_000_000;
const MOST_DEALS_A_CALL: u32 = 1 << 20;
export const LAST_DEAL: u64 = ((<u64>1) << 53) - 1;

/** The solver's number among the players. The fair players follow it. */
export const SOLVER: i32 = 0;
const PLAYER_COUNT: u32 = 4;

export let request: usize = 0;
let requestBytes: u32 = 0;
let requestRoom: usize = 0;
/** It changes whenever a call frees what the last one left in the arena. */
export let arenaEpoch: u64 = 1;

export function version(): i32 {
  return VERSION;
}

/** Makes the request so long. It stays at one address, and keeps the bytes that it had. */
export function reserve(bytes: i32): i32 {
  if (bytes < 0) return Failure.BadCount;
  freeArenaTo(0);
  arenaEpoch++;
  const start = tryAllocate(bytes);
  if (start === 0) return Failure.OutOfMemory;
  request = start;
  requestBytes = bytes;
  requestRoom = arenaUsed;
  return <i32>start;
}

/** Frees the last answer, and reads the position that a request starts with. So many entries have to follow it. */
export function openRequest(position: Position, entries: i32, entryBytes: i32): Failure {
  if (entries < 0) return Failure.BadCount;
  if (<u64>RECORD_BYTES + <u64>entries * <u64>entryBytes > <u64>requestBytes) return Failure.ShortRequest;
  freeArenaTo(requestRoom);
  arenaEpoch++;
  startLog(false);
  const failure = readRules(request);
  return failure ? failure : readRecord(position, request);
}

export function isDealCount(count: i32): bool {
  return <u32>count <= MOST_DEALS_A_CALL;
}

export function checkDeals(first: u64, count: i32): Failure {
  if (!isDealCount(count)) return Failure.BadCount;
  return first > LAST_DEAL || first + count > LAST_DEAL + 1 ? Failure.BadDeal : Failure.None;
}

export function checkSettings(player: i32, budget: i32, seed: u64): Failure {
  if (<u32>player >= PLAYER_COUNT) return Failure.BadPlayer;
  if (<u32>budget > MOST_BUDGET) return Failure.BadBudget;
  return seed > LAST_DEAL ? Failure.BadSeed : Failure.None;
}
