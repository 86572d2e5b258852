// Steps many games at once, for a learning agent. Reading and writing a record costs several times as much as a move,
// so the games stay in the arena, where `resume` finds them.

import { tryAllocate } from "../arena";
import { DECK_SIZE, rankOf } from "../cards";
import { dealPosition, undrawnCards } from "../deal";
import { copyBlock, unit } from "../lanes";
import { POSITION_BYTES, Position } from "../position";
import { DRAW, makeMove, Status, statusOf } from "../rules";
import { actionCount, moveOf, NO_MOVE, observationBytes, writeMask, writeObservation } from "./agent";
import { Failure } from "./failure";
import { RECORD_BYTES, readRecord, writeRecord } from "./record";
import { arenaEpoch, isDealCount, LAST_DEAL, openRequest, request } from "./request";

const RESET: i32 = -1;
const WAIT: i32 = -2;

enum Reward {
  Cards,
  Win,
}

/** A position, and then the count of its undrawn cards in a lane a rank. */
const GAME_BYTES: i32 = POSITION_BYTES + 16;
const START: Position = changetype<Position>(memory.data(GAME_BYTES, 16));

let gamesEpoch: u64 = 0;
let gameCount: i32 = 0;
let reward: Reward = Reward.Cards;
let games: usize = 0;
let actions: usize = 0;
let choices: i32 = 0;
let answer: usize = 0;
let startStock: u64 = 0;

export function step(count: i32, kind: Reward): i32 {
  if (<u32>kind > <u32>Reward.Win) return Failure.BadOption;
  const failure = isDealCount(count) ? openRequest(START, count, RECORD_BYTES + 8 + 4) : Failure.BadCount;
  if (failure) return failure;
  gameCount = count;
  reward = kind;
  actions = recordAt(count) + 8 * count;
  choices = actionCount();
  games = tryAllocate(GAME_BYTES * count);
  answer = tryAllocate(8 + (7 + observationBytes() + choices) * count + 16);
  if (games === 0 || answer === 0) return Failure.OutOfMemory;
  startStock = undrawnCards(START);
  countUndrawn(START);
  for (let index = 0; index < count; index++) {
    const isReset = load<i32>(actions + 4 * index) === RESET;
    const problem = checkAction(index) || (isReset ? Failure.None : readRecord(gameAt(index), recordAt(index)));
    if (problem) return problem;
    if (!isReset) countUndrawn(gameAt(index));
  }
  gamesEpoch = arenaEpoch;
  resume();
  save();
  return <i32>answer;
}

/** Another step of the same games, which leaves the positions in the request alone. */
export function resume(): i32 {
  if (gamesEpoch !== arenaEpoch) return Failure.NoGames;
  // The games change only once all of them have passed their checks.
  for (let index = 0; index < gameCount; index++) {
    const problem = load<u32>(actions + 4 * index) < <u32>choices ? Failure.None : checkAction(index);
    if (problem) return problem;
  }
  act();
  report();
  return <i32>answer;
}

export function save(): i32 {
  if (gamesEpoch !== arenaEpoch) return Failure.NoGames;
  for (let index = 0; index < gameCount; index++) writeRecord(recordAt(index), gameAt(index));
  return <i32>request;
}

function checkAction(index: i32): Failure {
  const action = load<i32>(actions + 4 * index);
  if (action < WAIT || action >= choices) return Failure.BadAction;
  return action === RESET && dealOf(index) > LAST_DEAL ? Failure.BadDeal : Failure.None;
}

/** Makes the moves, and writes the answer up to its observations. */
function act(): void {
  const count = gameCount;
  const statuses = answer + 8 + 4 * count;
  for (let index = 0; index < count; index++) {
    const game = gameAt(index);
    const action = load<i32>(actions + 4 * index);
    if (action === RESET) reset(game, dealOf(index));
    const before = game.score();
    const move = action < 0 ? NO_MOVE : inline.always(moveOf(game, action));
    if (move === DRAW) setUndrawn(game, i8x16.sub(undrawnOf(game), unit(rankOf(game.stockCard(game.draws)))));
    if (move !== NO_MOVE) inline.always(makeMove(game, move));
    const status = statusOf(game);
    const points = reward === Reward.Cards ? game.score() - before : <i32>(move !== NO_MOVE && status === Status.Won);
    store<f32>(answer + 4 * index, <f32>points, 8);
    store<u8>(statuses + index, status);
    store<u8>(statuses + count + index, game.score());
    store<u8>(statuses + 2 * count + index, action >= 0 && move === NO_MOVE);
  }
}

function report(): void {
  const width = observationBytes();
  store<i32>(answer, width);
  store<i32>(answer, choices, 4);
  let next = answer + 8 + 7 * gameCount;
  for (let index = 0; index < gameCount; index++, next += width)
    writeObservation(next, gameAt(index), undrawnOf(gameAt(index)));
  for (let index = 0; index < gameCount; index++, next += choices) writeMask(next, gameAt(index));
}

function reset(game: Position, deal: u64): void {
  copyBlock(changetype<usize>(game), changetype<usize>(START), GAME_BYTES);
  dealPosition(START, startStock, deal, game.cards);
}

function countUndrawn(game: Position): void {
  let counts = i8x16.splat(0);
  for (let draws = game.draws; draws < DECK_SIZE; draws++)
    counts = i8x16.add(counts, unit(rankOf(game.stockCard(draws))));
  setUndrawn(game, counts);
}

function undrawnOf(game: Position): v128 {
  return v128.load(changetype<usize>(game), POSITION_BYTES);
}

function setUndrawn(game: Position, counts: v128): void {
  v128.store(changetype<usize>(game), counts, POSITION_BYTES);
}

function gameAt(index: i32): Position {
  return changetype<Position>(games + GAME_BYTES * index);
}

function recordAt(index: i32): usize {
  return request + RECORD_BYTES * (1 + index);
}

function dealOf(index: i32): u64 {
  return load<u64>(recordAt(gameCount) + 8 * index);
}
