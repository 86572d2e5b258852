// Steps many games at once, for a learning agent. Reading and writing a record costs several times as much as a move,
// so the games stay in the arena, where `resume` finds them.

import { tryAllocate } from "../arena";
import { DECK_SIZE, rankOf } from "../cards";
import { dealPosition, undrawnCards } from "../deal";
import { copyBlock, unit } from "../lanes";
import { POSITION_BYTES, Position } from "../position";
import { heldCardsReturn, pileCount } from "../rule-set";
import { DRAW, makeMove, Status, statusOf } from "../rules";
import {
  actionCount,
  moveFrom,
  observationBytes,
  SPILL,
  writeHeld,
  writeHeldMask,
  writeMask,
  writeObservation,
} from "./agent";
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
let masks: usize = 0;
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
  answer = tryAllocate(8 + (7 + observationBytes() + choices) * count + SPILL);
  if (games === 0 || answer === 0) return Failure.OutOfMemory;
  masks = answer + 8 + (7 + observationBytes()) * count;
  store<i32>(answer, observationBytes());
  store<i32>(answer, choices, 4);
  startStock = undrawnCards(START);
  countUndrawn(START);
  for (let index = 0; index < count; index++) {
    const isReset = load<i32>(actions + 4 * index) === RESET;
    const problem = checkAction(index) || (isReset ? Failure.None : readRecord(gameAt(index), recordAt(index)));
    if (problem) return problem;
    if (isReset) copyStart(gameAt(index));
    else countUndrawn(gameAt(index));
  }
  gamesEpoch = arenaEpoch;
  // `resume` looks up in the masks which actions are legal.
  writeMasks();
  resume();
  save();
  return <i32>answer;
}

/** Another step of the same games, which leaves the positions in the request alone. */
export function resume(): i32 {
  if (gamesEpoch !== arenaEpoch) return Failure.NoGames;
  // The games change only once all of them have passed their checks.
  for (let index = 0, count = gameCount, list = actions, limit = <u32>choices; index < count; index++) {
    if (load<u32>(list + 4 * index) < limit) continue;
    const problem = checkAction(index);
    if (problem) return problem;
  }
  act();
  writeMasks();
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

/** Makes the moves that the last answer's masks allow, and writes the new answer up to its masks. */
function act(): void {
  const count = gameCount;
  const width = observationBytes();
  const hasHeld = heldCardsReturn();
  // Multiplying by this, and dropping 16 bits, divides by the number of piles.
  const reciprocal = 65536 / pileCount + 1;
  for (let index = 0, next = masks - width * count; index < count; index++, next += width) {
    const game = gameAt(index);
    const action = load<i32>(actions + 4 * index);
    const statuses = answer + 4 * count + index;
    let isPlacement = false;
    store<u8>(statuses + 2 * count, 0, 8);
    if (action < 0) {
      if (action === RESET) reset(game, dealOf(index));
    } else if (load<u8>(masks + choices * index + action) === 0) store<u8>(statuses + 2 * count, 1, 8);
    else if (action === 0) {
      setUndrawn(game, i8x16.sub(undrawnOf(game), unit(rankOf(game.stockCard(game.draws)))));
      inline.always(makeMove(game, DRAW));
    } else {
      const source = ((action - 1) * reciprocal) >> 16;
      isPlacement = <u32>(source - 1) >= <u32>pileCount;
      inline.always(moveFrom(game, source, action - 1 - source * pileCount));
    }
    const status = statusOf(game);
    const pays = <i32>isPlacement & (<i32>(reward === Reward.Cards) | <i32>(status === Status.Won));
    store<f32>(answer + 4 * index, <f32>pays, 8);
    store<u8>(statuses, status, 8);
    store<u8>(statuses + count, game.score(), 8);
    writeObservation(next, game, undrawnOf(game));
    if (hasHeld) writeHeld(next, game);
  }
}

function writeMasks(): void {
  const width = choices;
  const hasHeld = heldCardsReturn();
  for (let game = games, next = masks, end = next + width * gameCount; next < end; next += width, game += GAME_BYTES) {
    writeMask(next, changetype<Position>(game));
    if (hasHeld) writeHeldMask(next, changetype<Position>(game));
  }
}

function copyStart(game: Position): void {
  copyBlock(changetype<usize>(game), changetype<usize>(START), GAME_BYTES);
}

function reset(game: Position, deal: u64): void {
  copyStart(game);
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
