// Steps many games at once, for a learning agent. The games are records in the request, so the module keeps nothing.

import { tryAllocate } from "../arena";
import { dealPosition, undrawnCards } from "../deal";
import { copyBlock } from "../lanes";
import { POSITION_BYTES, Position, TABLE_BYTES, Table } from "../position";
import { makeMove, Status, statusOf } from "../rules";
import { actionCount, markLegalActions, moveOf, NO_MOVE, observationBytes, writeObservation } from "./agent";
import { Failure } from "./failure";
import { RECORD_BYTES, readRecord, writeRecord } from "./record";
import { isDealCount, LAST_DEAL, openRequest, request } from "./request";

const RESET: i32 = -1;
const WAIT: i32 = -2;

enum Reward {
  Cards,
  Win,
}

const START: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));

export function step(count: i32, reward: Reward): i32 {
  if (reward !== Reward.Cards && reward !== Reward.Win) return Failure.BadOption;
  const failure = isDealCount(count) ? openRequest(START, count, RECORD_BYTES + 8 + 4) : Failure.BadCount;
  if (failure) return failure;
  const games = request + RECORD_BYTES;
  const deals = games + RECORD_BYTES * count;
  const actions = deals + 8 * count;

  // The games change only once all of them have passed their checks.
  const stepped = tryAllocate(RECORD_BYTES * count);
  const answer = tryAllocate(8 + (7 + observationBytes() + actionCount()) * count);
  if (stepped === 0 || answer === 0) return Failure.OutOfMemory;
  const rewards = answer + 8;
  const statuses = rewards + 4 * count;
  const scores = statuses + count;
  const refused = scores + count;
  const observations = refused + count;
  const masks = observations + observationBytes() * count;
  store<i32>(answer, observationBytes());
  store<i32>(answer, actionCount(), 4);
  memory.fill(rewards, 0, masks + actionCount() * count - rewards);

  for (let index = 0; index < count; index++) {
    const action = load<i32>(actions + 4 * index);
    if (action < WAIT || action >= actionCount()) return Failure.BadAction;
    const problem =
      action === RESET ? reset(load<u64>(deals + 8 * index)) : readRecord(GAME, games + RECORD_BYTES * index);
    if (problem) return problem;
    if (action >= 0) {
      const before = pointsOf(GAME, reward);
      const move = moveOf(GAME, action);
      if (move === NO_MOVE) store<u8>(refused + index, 1);
      else makeMove(GAME, move);
      store<f32>(rewards + 4 * index, <f32>(pointsOf(GAME, reward) - before));
    }
    store<u8>(statuses + index, statusOf(GAME));
    store<u8>(scores + index, GAME.score());
    writeObservation(observations + observationBytes() * index, GAME);
    markLegalActions(masks + actionCount() * index, GAME);
    writeRecord(stepped + RECORD_BYTES * index, GAME);
  }
  memory.copy(games, stepped, RECORD_BYTES * count);
  return <i32>answer;
}

function reset(deal: u64): Failure {
  if (deal > LAST_DEAL) return Failure.BadDeal;
  copyBlock(changetype<usize>(GAME), changetype<usize>(START), TABLE_BYTES);
  dealPosition(START, undrawnCards(START), deal, GAME.cards);
  return Failure.None;
}

function pointsOf(table: Table, reward: Reward): i32 {
  return reward === Reward.Cards ? table.score() : <i32>(statusOf(table) === Status.Won);
}
