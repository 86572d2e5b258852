// A fair player's turn in each of many games, as the actions of `step`.

import { tryAllocate } from "../arena";
import { copyBlock } from "../lanes";
import { logLength, logStart, startLog } from "../move-log";
import { playTurn } from "../players/players";
import { POSITION_BYTES, Position } from "../position";
import { makeMove, Status, statusOf } from "../rules";
import { actionOf } from "./agent";
import { Failure } from "./failure";
import { RECORD_BYTES, readRecord, writeRecord } from "./record";
import { checkSettings, isDealCount, openRequest, request, SOLVER } from "./request";

const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
const REPLAY: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));

export function turns(count: i32, player: i32): i32 {
  if (player === SOLVER || checkSettings(player, 0, 0)) return Failure.BadPlayer;
  const failure = isDealCount(count) ? openRequest(GAME, count, RECORD_BYTES + 8) : Failure.BadCount;
  if (failure) return failure;
  const games = request + RECORD_BYTES;
  const keys = games + RECORD_BYTES * count;
  const bytes = (RECORD_BYTES + 8 + 4) * count;
  const played = tryAllocate(bytes);
  if (played === 0) return Failure.OutOfMemory;
  const nextKeys = played + RECORD_BYTES * count;
  const lengths = nextKeys + 8 * count;

  startLog(true);
  for (let index = 0; index < count; index++) {
    const problem = readRecord(GAME, games + RECORD_BYTES * index);
    if (problem) return problem;
    copyBlock(changetype<usize>(REPLAY), changetype<usize>(GAME), POSITION_BYTES);
    const first = logLength;
    const key = load<u64>(keys + 8 * index);
    store<u64>(nextKeys + 8 * index, statusOf(GAME) === Status.Playing ? playTurn(GAME, player - 1, key) : key);
    store<i32>(lengths + 4 * index, logLength - first);
    writeRecord(played + RECORD_BYTES * index, GAME);
    for (let at = logStart + 2 * first; at < logStart + 2 * logLength; at += 2) {
      const move = <i32>load<u16>(at);
      store<u16>(at, actionOf(REPLAY, move));
      makeMove(REPLAY, move);
    }
  }
  const answer = tryAllocate(bytes + 2 * logLength);
  if (answer === 0) return Failure.OutOfMemory;
  memory.copy(answer, played, bytes);
  memory.copy(answer + bytes, logStart, 2 * logLength);
  return <i32>answer;
}
