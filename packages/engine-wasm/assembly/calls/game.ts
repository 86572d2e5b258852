// The calls about one game. Its request is a position, and then the moves that follow it as u16.

import { tryAllocate } from "../arena";
import { findBestScore, impassableDraw } from "../best/best-score";
import { latestStart, OWN_TABLE } from "../best/proof";
import { Outcome, states } from "../budget";
import { DECK_SIZE } from "../cards";
import { dealPosition, undrawnCards } from "../deal";
import { copyBlock } from "../lanes";
import { logLength, logStart, startLog } from "../move-log";
import { countSequences, PERFT_FRAME_BYTES } from "../perft";
import { playTurn } from "../players/players";
import { keyAfter } from "../players/random";
import { DEAL_BYTES, POSITION_BYTES, Position } from "../position";
import { heldCardsReturn, Unplayable, unplayable } from "../rule-set";
import { listMoves, MOVE_LIST_BYTES, makeMove, Refusal, refusalOf, Status, statusOf } from "../rules";
import { solvePosition } from "../solve";
import { Failure } from "./failure";
import { RECORD_BYTES, writeRecord } from "./record";
import { checkDeals, checkSettings, LAST_DEAL, openRequest, request, SOLVER } from "./request";

const MOST_DEPTH: u32 = 200;
const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
const COPY: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));

export function deal(number: u64): i32 {
  if (number > LAST_DEAL) return Failure.BadDeal;
  const failure = openRequest(GAME, 0, 0);
  if (failure) return failure;
  const answer = tryAllocate(RECORD_BYTES + DEAL_BYTES);
  if (answer === 0) return Failure.OutOfMemory;
  const cards = answer + RECORD_BYTES;
  dealPosition(GAME, undrawnCards(GAME), number, cards);
  copyBlock(GAME.cards, cards, DEAL_BYTES);
  writeRecord(answer, GAME);
  return <i32>answer;
}

export function deals(first: u64, count: i32): i32 {
  const failure = checkDeals(first, count) || openRequest(GAME, 0, 0);
  if (failure) return failure;
  const answer = tryAllocate(DECK_SIZE * count + DEAL_BYTES);
  if (answer === 0) return Failure.OutOfMemory;
  const undrawn = undrawnCards(GAME);
  for (let index = 0; index < count; index++) dealPosition(GAME, undrawn, first + index, answer + DECK_SIZE * index);
  return <i32>answer;
}

export function play(moveCount: i32): i32 {
  const failure = openRequest(GAME, moveCount, 2);
  if (failure) return failure;
  const played = replay(moveCount);
  const answer = tryAllocate(20 + RECORD_BYTES + MOVE_LIST_BYTES);
  if (answer === 0) return Failure.OutOfMemory;
  store<i32>(answer, played);
  store<i32>(answer, played < moveCount ? refusalOf(GAME, requestedMove(played)) : Refusal.None, 4);
  store<i32>(answer, statusOf(GAME), 8);
  store<i32>(answer, GAME.score(), 12);
  writeRecord(answer + 16, GAME);
  const legal = answer + 16 + RECORD_BYTES;
  store<i32>(legal, listMoves(GAME, legal + 4));
  return <i32>answer;
}

export function perft(moveCount: i32, depth: i32): i32 {
  const failure = <u32>depth > MOST_DEPTH ? Failure.BadDepth : openGame(moveCount);
  if (failure) return failure;
  const answer = tryAllocate(8 + PERFT_FRAME_BYTES * depth);
  if (answer === 0) return Failure.OutOfMemory;
  store<u64>(answer, countSequences(GAME, depth, answer + 8));
  return <i32>answer;
}

export function solve(moveCount: i32, budget: i32): i32 {
  const failure = checkSettings(SOLVER, budget, 0) || openGame(moveCount);
  if (failure) return failure;
  const outcome = solvePosition(GAME, budget, true);
  if (outcome !== Outcome.Won) startLog(false);
  const answer = answerWithLog(8);
  if (answer < 0) return answer;
  store<i32>(answer, outcome);
  store<i32>(answer, states, 4);
  return answer;
}

export function prove(moveCount: i32, budget: i32): i32 {
  const failure = checkSettings(SOLVER, budget, 0) || openGame(moveCount);
  if (failure) return failure;
  const outcome = solvePosition(copyOfGame(), budget, true);
  const searched = states;
  const hasProof = outcome === Outcome.Lost && !heldCardsReturn();
  const score = hasProof ? findBestScore(copyOfGame(), budget, true) : 0;
  const best = unplayable === Unplayable.Lose ? score : 0;
  if (outcome !== Outcome.Won && best === 0) startLog(false);
  const from = hasProof ? latestStart(GAME, impassableDraw) : OWN_TABLE;
  const answer = answerWithLog(20);
  if (answer < 0) return answer;
  store<i32>(answer, outcome);
  store<i32>(answer, searched, 4);
  store<i32>(answer, from, 8);
  store<i32>(answer, hasProof ? impassableDraw : 0, 12);
  store<i32>(answer, best, 16);
  return answer;
}

export function choose(moveCount: i32, player: i32, seed: u64): i32 {
  const failure = player === SOLVER ? Failure.BadPlayer : checkSettings(player, 0, seed) || openGame(moveCount);
  if (failure) return failure;
  let key = seed;
  for (let index = 0; index < moveCount; index++) key = keyAfter(key, requestedMove(index));
  if (statusOf(GAME) === Status.Playing) playTurn(GAME, player - 1, key);
  return answerWithLog(0);
}

function openGame(moveCount: i32): Failure {
  const failure = openRequest(GAME, moveCount, 2);
  if (failure) return failure;
  startLog(true);
  return replay(moveCount) < moveCount ? Failure.IllegalMove : Failure.None;
}

function copyOfGame(): Position {
  copyBlock(changetype<usize>(COPY), changetype<usize>(GAME), POSITION_BYTES);
  return COPY;
}

function requestedMove(index: i32): i32 {
  return load<u16>(request + RECORD_BYTES + 2 * index);
}

/** Plays the request's moves up to the first illegal one, and returns how many were played. */
function replay(moveCount: i32): i32 {
  let played = 0;
  while (played < moveCount && refusalOf(GAME, requestedMove(played)) === Refusal.None)
    makeMove(GAME, requestedMove(played++));
  return played;
}

/** An answer that has the logged moves after so many bytes. */
function answerWithLog(bytes: i32): i32 {
  const answer = tryAllocate(bytes + 4 + 2 * logLength);
  if (answer === 0) return Failure.OutOfMemory;
  store<i32>(answer + bytes, logLength);
  memory.copy(answer + bytes + 4, logStart, 2 * logLength);
  return <i32>answer;
}
