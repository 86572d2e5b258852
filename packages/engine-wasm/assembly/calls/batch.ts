// Plays many deals in one call.

import { freeArenaFrom, tryAllocate } from "../arena";
import { findBestScore } from "../best/best-score";
import { firstImpossibleDraws, LANES, pilesNeeded } from "../bound";
import { Outcome, states } from "../budget";
import { DECK_SIZE, NO_CARD } from "../cards";
import { dealPosition, SPLIT_MIX_STEP, splitMixOutput, undrawnCards } from "../deal";
import { copyBlock, storeLanes } from "../lanes";
import { Cause, causeOfLoss, fatalDraw, isAlreadyLost, NONE, noWinAfter } from "../loss";
import { logLength, logStart, startLog } from "../move-log";
import { Player, playToEnd } from "../players/players";
import { keyAfter } from "../players/random";
import { DEAL_BYTES, POSITION_BYTES, Position, TABLE_BYTES } from "../position";
import { heldCardsReturn, pileCount, Unplayable, unplayable } from "../rule-set";
import { DRAW, makeMove, Refusal, refusalOf } from "../rules";
import { solvePosition } from "../solve";
import { Failure } from "./failure";
import { isWholeDeck, RECORD_BYTES } from "./record";
import { checkDeals, checkSettings, openRequest, request, SOLVER } from "./request";

const FROM_POSITION: i32 = 1;
const DRAW_FIRST: i32 = 2;
const WINS_ONLY: i32 = 4;
const LISTED_DEALS: i32 = 8;
const EXPLAIN_LOSSES: i32 = 16;
const KEEP_MOVES: i32 = 32;
const BEST_SCORES: i32 = 64;
const ALL_OPTIONS: i32 = 127;

/** Under WINS_ONLY, a search that costs more than this is left to the player. */
const SCREENING_BUDGET: i32 = 2000;

const START: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
const DEALS: usize = memory.data(LANES * DEAL_BYTES, 16);

// The arrays of the answer that is being written.
let stateCounts: usize = 0;
let outcomes: usize = 0;
let scores: usize = 0;
let needs: usize = 0;
let causes: usize = 0;
let losingDraws: usize = 0;
let noWinDraws: usize = 0;
let moveCounts: usize = 0;
/** The answer is the arena's last block, and grows by each game's moves. */
let answerEnd: usize = 0;

export function batch(player: i32, first: u64, count: i32, budget: i32, seed: u64, options: i32): i32 {
  const failure =
    checkSettings(player, budget, seed) || openBatch(player, first, count, options) || openAnswer(count, options);
  if (failure) return failure;
  const undrawn = undrawnCards(START);
  const cardsDown = START.draws - <i32>(START.drawn !== NO_CARD);
  const boundDecides = (player === SOLVER || (options & WINS_ONLY) !== 0) && !heldCardsReturn();
  for (let group = 0; group < count; group += LANES) {
    const size = min(LANES, count - group);
    if (options & LISTED_DEALS) copyListedDeals(group, size);
    else dealPosition(START, undrawn, first + group, DEALS, size);
    const needed = pilesNeeded(DEALS, cardsDown);
    storeLanes(needs + group, needed, size);
    if (options & EXPLAIN_LOSSES) writeReasons(group, size, cardsDown);
    const refuted = boundDecides ? i8x16.bitmask(i8x16.gt_s(needed, i8x16.splat(<i8>pileCount))) : 0;
    for (let open = ((1 << size) - 1) & ~refuted; open !== 0; open &= open - 1) {
      const index = group + ctz(open);
      const cards = DEALS + ctz(open) * DEAL_BYTES;
      freeArenaFrom(answerEnd);
      if (player === SOLVER) solveDeal(index, cards, budget, options);
      else if (!boundDecides || mayBeWon(cards, options)) {
        // From a position the deals share their first moves, so the number has to tell them apart.
        const key = options & FROM_POSITION ? splitMixOutput(seed + first + index + SPLIT_MIX_STEP) : seed;
        playDeal(index, cards, player - 1, key, budget, options);
      }
    }
    if (options & BEST_SCORES) writeBestScores(group, size, budget, options);
  }
  return <i32>stateCounts;
}

function writeBestScores(group: i32, size: i32, budget: i32, options: i32): void {
  for (let lane = 0; lane < size; lane++) {
    const outcome = load<u8>(outcomes + group + lane);
    if (outcome === Outcome.Unknown) continue;
    freeArenaFrom(answerEnd);
    setUp(DEALS + lane * DEAL_BYTES, options);
    store<u8>(scores + group + lane, outcome === Outcome.Won ? DECK_SIZE : findBestScore(GAME, budget, false));
  }
}

function solveDeal(index: i32, cards: usize, budget: i32, options: i32): void {
  const keepsMoves = (options & KEEP_MOVES) !== 0;
  startLog(keepsMoves);
  setUp(cards, options);
  const outcome = solvePosition(GAME, budget, keepsMoves);
  store<u8>(outcomes + index, outcome);
  store<i32>(stateCounts + 4 * index, states);
  if (keepsMoves && outcome === Outcome.Won) keepMoves(index);
  if (options & EXPLAIN_LOSSES && outcome !== Outcome.Lost) writeLoss(index, NONE, NONE, NONE);
}

function playDeal(index: i32, cards: usize, player: Player, key: u64, budget: i32, options: i32): void {
  startLog((options & (KEEP_MOVES | EXPLAIN_LOSSES)) !== 0);
  const score = playToEnd(GAME, player, setUp(cards, options) ? keyAfter(key, DRAW) : key);
  store<u8>(outcomes + index, score === DECK_SIZE ? Outcome.Won : Outcome.Lost);
  if (!(options & WINS_ONLY)) store<u8>(scores + index, score);
  const moves = options & KEEP_MOVES ? keepMoves(index) : logStart;
  if (!(options & EXPLAIN_LOSSES)) return;
  if (score === DECK_SIZE) {
    writeLoss(index, NONE, NONE, NONE);
    return;
  }
  const draw = fatalDraw(START, GAME);
  setUp(cards, options);
  const cause = causeOfLoss(GAME, moves, logLength, budget, load<i8>(causes + index));
  writeLoss(index, cause, draw, noWinAfter);
}

/** Gives each deal of a group the reason that it has if no play wins it. That takes no search. */
function writeReasons(group: i32, size: i32, cardsDown: i32): void {
  const isLost = isAlreadyLost(START);
  // Held cards need no pile, but by END all are down at the last draw.
  const from = isLost ? DECK_SIZE : heldCardsReturn() ? max(cardsDown, DECK_SIZE - 1) : cardsDown;
  const draws = firstImpossibleDraws(from, pileCount);
  const otherCause = i8x16.splat(<i8>(isLost ? Cause.AlreadyLost : Cause.Blocked));
  const hasNoDraw = i8x16.eq(draws, i8x16.splat(<i8>NONE));
  storeLanes(causes + group, v128.bitselect(otherCause, i8x16.splat(<i8>Cause.TooFewPiles), hasNoDraw), size);
  storeLanes(losingDraws + group, draws, size);
  storeLanes(noWinDraws + group, i8x16.splat(<i8>NONE), size);
}

function writeLoss(index: i32, cause: i32, draw: i32, noWinDraw: i32): void {
  store<i8>(causes + index, cause);
  store<i8>(losingDraws + index, draw);
  store<i8>(noWinDraws + index, noWinDraw);
}

/** Moves the log, which lies higher in the arena, to the end of the answer. Returns its new address. */
function keepMoves(index: i32): usize {
  const moves = answerEnd;
  memory.copy(moves, logStart, 2 * logLength);
  store<i32>(moveCounts + 4 * index, logLength);
  answerEnd += 2 * logLength;
  return moves;
}

function openAnswer(count: i32, options: i32): Failure {
  const lossBytes = options & EXPLAIN_LOSSES ? count : 0;
  const bytes = 7 * count + 3 * lossBytes + (options & KEEP_MOVES ? 4 * count : 0);
  stateCounts = tryAllocate(bytes);
  if (stateCounts === 0) return Failure.OutOfMemory;
  memory.fill(stateCounts, 0, bytes);
  outcomes = stateCounts + 4 * count;
  scores = outcomes + count;
  needs = scores + count;
  causes = needs + count;
  losingDraws = causes + lossBytes;
  noWinDraws = losingDraws + lossBytes;
  moveCounts = noWinDraws + lossBytes;
  answerEnd = stateCounts + bytes;
  return Failure.None;
}

function openBatch(player: i32, first: u64, count: i32, options: i32): Failure {
  if (options & ~ALL_OPTIONS) return Failure.BadOption;
  if (options & (DRAW_FIRST | WINS_ONLY) && options & (EXPLAIN_LOSSES | KEEP_MOVES)) return Failure.BadOption;
  const listed = options & LISTED_DEALS ? count : 0;
  const failure = checkDeals(first, count) || openRequest(START, listed, DECK_SIZE);
  if (failure) return failure;
  if (options & FROM_POSITION ? options & LISTED_DEALS : START.draws) return Failure.BadOption;
  if (options & BEST_SCORES && (player !== SOLVER || unplayable !== Unplayable.Lose)) return Failure.BadOption;
  for (let index = 0; index < listed; index++) if (!isWholeDeck(listedDeal(index))) return Failure.BadCards;
  return Failure.None;
}

function listedDeal(index: i32): usize {
  return request + RECORD_BYTES + DECK_SIZE * index;
}

function copyListedDeals(first: i32, count: i32): void {
  for (let lane = 0; lane < count; lane++) copyBlock(DEALS + lane * DEAL_BYTES, listedDeal(first + lane), DEAL_BYTES);
}

/** True if the game has opened with a draw. */
function setUp(cards: usize, options: i32): bool {
  copyBlock(changetype<usize>(GAME), changetype<usize>(START), TABLE_BYTES);
  copyBlock(GAME.cards, cards, DEAL_BYTES);
  const draws = (options & DRAW_FIRST) !== 0 && refusalOf(GAME, DRAW) === Refusal.None;
  if (draws) makeMove(GAME, DRAW);
  return draws;
}

/** The solver takes a small part of the time of a game, and no player wins a deal that it proves lost. */
function mayBeWon(cards: usize, options: i32): bool {
  setUp(cards, options);
  return solvePosition(GAME, SCREENING_BUDGET, false) !== Outcome.Lost;
}
