// Plays many deals in one call.

import { arenaUsed, freeArenaTo, tryAllocate } from "../arena";
import { LANES, pilesNeeded } from "../bound";
import { Outcome, states } from "../budget";
import { DECK_SIZE, NO_CARD } from "../cards";
import { dealPosition, SPLIT_MIX_STEP, splitMixOutput, undrawnCards } from "../deal";
import { copyBlock } from "../lanes";
import { playToEnd } from "../players/players";
import { keyAfter } from "../players/random";
import { DEAL_BYTES, POSITION_BYTES, Position, TABLE_BYTES } from "../position";
import { heldCardsReturn, pileCount } from "../rule-set";
import { DRAW, makeMove, Refusal, refusalOf } from "../rules";
import { solvePosition } from "../solve";
import { Failure } from "./failure";
import { isWholeDeck, RECORD_BYTES } from "./record";
import { checkSettings, isDealCount, LAST_DEAL, openRequest, request, SOLVER } from "./request";

const FROM_POSITION: i32 = 1;
const DRAW_FIRST: i32 = 2;
const WINS_ONLY: i32 = 4;
const LISTED_DEALS: i32 = 8;
const ALL_OPTIONS: i32 = 15;

/** Under WINS_ONLY, a search that costs more than this is left to the player. */
const SCREENING_BUDGET: i32 = 2000;

const START: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
const GAME: Position = changetype<Position>(memory.data(POSITION_BYTES, 16));
const DEALS: usize = memory.data(LANES * DEAL_BYTES, 16);

export function batch(player: i32, first: u64, count: i32, budget: i32, seed: u64, options: i32): i32 {
  const failure = checkSettings(player, budget, seed) || openBatch(first, count, options);
  if (failure) return failure;
  // The bound writes whole vectors, so its array comes last.
  const answer = tryAllocate(7 * count + LANES);
  if (answer === 0) return Failure.OutOfMemory;
  const outcomes = answer + 4 * count;
  const scores = outcomes + count;
  const needs = scores + count;
  memory.fill(answer, 0, 6 * count);

  const used = arenaUsed;
  const undrawn = undrawnCards(START);
  const cardsDown = START.draws - <i32>(START.drawn !== NO_CARD);
  const winsOnly = (options & WINS_ONLY) !== 0;
  const boundDecides = (player === SOLVER || winsOnly) && !heldCardsReturn();
  for (let group = 0; group < count; group += LANES) {
    const size = min(LANES, count - group);
    for (let lane = 0; lane < size; lane++) {
      const cards = DEALS + lane * DEAL_BYTES;
      if (options & LISTED_DEALS) copyBlock(cards, listedDeal(group + lane), DEAL_BYTES);
      else dealPosition(START, undrawn, first + group + lane, cards);
    }
    const needed = pilesNeeded(DEALS, cardsDown);
    v128.store(needs + group, needed);
    const refuted = boundDecides ? i8x16.bitmask(i8x16.gt_s(needed, i8x16.splat(<i8>pileCount))) : 0;
    for (let open = ((1 << size) - 1) & ~refuted; open !== 0; open &= open - 1) {
      const index = group + ctz(open);
      const cards = DEALS + ctz(open) * DEAL_BYTES;
      freeArenaTo(used);
      if (player === SOLVER) {
        setUp(cards, options);
        store<u8>(outcomes + index, solvePosition(GAME, budget, false));
        store<i32>(answer + 4 * index, states);
      } else if (!boundDecides || mayBeWon(cards, options)) {
        // From a position the deals share their first moves, so the number has to tell them apart.
        const key = options & FROM_POSITION ? splitMixOutput(seed + first + index + SPLIT_MIX_STEP) : seed;
        const score = playToEnd(GAME, player - 1, setUp(cards, options) ? keyAfter(key, DRAW) : key);
        store<u8>(outcomes + index, score === DECK_SIZE ? Outcome.Won : Outcome.Lost);
        if (!winsOnly) store<u8>(scores + index, score);
      }
    }
  }
  return <i32>answer;
}

function openBatch(first: u64, count: i32, options: i32): Failure {
  if (options & ~ALL_OPTIONS) return Failure.BadOption;
  if (!isDealCount(count)) return Failure.BadCount;
  if (first > LAST_DEAL || first + count > LAST_DEAL + 1) return Failure.BadDeal;
  const listed = options & LISTED_DEALS ? count : 0;
  const failure = openRequest(START, listed, DECK_SIZE);
  if (failure) return failure;
  if (options & FROM_POSITION ? options & LISTED_DEALS : START.draws) return Failure.BadOption;
  for (let index = 0; index < listed; index++) if (!isWholeDeck(listedDeal(index))) return Failure.BadCards;
  return Failure.None;
}

function listedDeal(index: i32): usize {
  return request + RECORD_BYTES + DECK_SIZE * index;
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
