// Why a game was lost, as the reference's loss/loss.ts says it. Draws count from 1.

import { arenaUsed, freeArenaTo } from "./arena";
import { Outcome } from "./budget";
import { NO_CARD } from "./cards";
import { copyBlock } from "./lanes";
import { startLog } from "./move-log";
import { POSITION_BYTES, Position, Table } from "./position";
import { Unplayable, unplayable } from "./rule-set";
import { DRAW, makeMove, Status, statusOf } from "./rules";
import { solvePosition } from "./solve";

export enum Cause {
  TooFewPiles,
  Blocked,
  AlreadyLost,
  Play,
  Unknown,
}

/** For a cause or a draw. */
export const NONE: i32 = -1;

/** Each undecided position costs the whole budget. */
const MOST_UNDECIDED: i32 = 4;
/** Each card is drawn and placed, and then there is the end. */
const MOST_POINTS: i32 = 105;
/** The position before each move that cannot be undone, and then the last. */
const TURNING_POINTS: usize = memory.data(MOST_POINTS * POSITION_BYTES, 16);
const UNTRIED: usize = memory.data(MOST_POINTS, 16);

/** The draws after which no win was left in the game that `causeOfLoss` last judged. */
export let noWinAfter: i32 = NONE;

export function isAlreadyLost(table: Table): bool {
  return statusOf(table) === Status.Lost || (unplayable === Unplayable.Aside && table.heldCount > 0);
}

/** The draw that lost by the rules: the last, or under ASIDE the first that set a card aside. */
export function fatalDraw(start: Table, end: Position): i32 {
  if (unplayable !== Unplayable.Aside) return end.draws > start.draws ? end.draws : NONE;
  if (start.heldCount > 0) return NONE;
  let draws = start.draws;
  while (end.stockCard(draws) !== end.heldCard(0)) draws++;
  return draws + 1;
}

/**
 * Judges the moves, as u16, that lose a `game`, which it changes. `reason` is the cause if no play could have won.
 * A lost game stays lost, so halving finds the place. The two ends come first, as one of them settles most games.
 */
export function causeOfLoss(game: Position, moves: usize, moveCount: i32, budget: i32, reason: Cause): Cause {
  const count = listTurningPoints(game, moves, moveCount);
  const used = arenaUsed;
  let lastWinnable = NONE;
  let firstLost = count;
  for (let at = 0; at < count; at++) store<u8>(UNTRIED + at, at);
  for (let untried = count, undecided = 0; untried > 0 && undecided < MOST_UNDECIDED; ) {
    const isEndUntried = untriedAt(untried - 1) === count - 1;
    const at = untriedAt(untriedAt(0) === 0 ? 0 : isEndUntried ? untried - 1 : untried >> 1);
    copyBlock(changetype<usize>(game), changetype<usize>(turningPoint(at)), POSITION_BYTES);
    startLog(false);
    const outcome = solvePosition(game, budget, false);
    freeArenaTo(used);
    if (outcome === Outcome.Won) lastWinnable = at;
    else if (outcome === Outcome.Lost) firstLost = at;
    else undecided++;
    untried = keepUntried(untried, lastWinnable, firstLost, at);
  }
  noWinAfter = firstLost - lastWinnable === 1 && firstLost < count ? turningPoint(firstLost).draws : NONE;
  return lastWinnable !== NONE ? Cause.Play : firstLost === 0 ? reason : Cause.Unknown;
}

/** A pile move can always be undone, so it never loses a game. */
function listTurningPoints(game: Position, moves: usize, moveCount: i32): i32 {
  let count = 0;
  for (let index = 0; ; index++) {
    const move = index < moveCount ? <i32>load<u16>(moves + 2 * index) : DRAW;
    if (move === DRAW || game.drawn !== NO_CARD || game.heldIndexOf(move >> 8) >= 0)
      copyBlock(changetype<usize>(turningPoint(count++)), changetype<usize>(game), POSITION_BYTES);
    if (index === moveCount) break;
    makeMove(game, move);
  }
  return count;
}

function turningPoint(at: i32): Position {
  return changetype<Position>(TURNING_POINTS + POSITION_BYTES * at);
}

function untriedAt(index: i32): i32 {
  return load<u8>(UNTRIED + index);
}

/** Keeps and counts the points that lie between two, but for the one just tried. */
function keepUntried(untried: i32, after: i32, before: i32, tried: i32): i32 {
  let kept = 0;
  for (let index = 0; index < untried; index++) {
    const at = untriedAt(index);
    if (at > after && at < before && at !== tried) store<u8>(UNTRIED + kept++, at);
  }
  return kept;
}
