import type { Solution } from "../engine.ts";
import { DRAW, type Move, placementOf } from "../notation.ts";
import { advance, type Position, uncheckedStatus } from "../position.ts";

/** Each undecided position costs the whole budget. */
const MOST_UNDECIDED = 4;

/** A move that cannot be undone, and the position before it. The game's end is the last of them, with no move. */
export interface TurningPoint {
  readonly index: number;
  readonly position: Position;
}

/** A pile move can always be undone, so it never loses a game. */
export function turningPointsOf(start: Position, moves: readonly Move[]): TurningPoint[] {
  const points: TurningPoint[] = [];
  let position = start;
  for (const [index, move] of moves.entries()) {
    const isFinal = move === DRAW || position.drawn !== null || position.held.includes(placementOf(move).card);
    if (isFinal) points.push({ index, position });
    position = advance(position, move);
  }
  return [...points, { index: moves.length, position }];
}

/**
 * The last place proved winnable (or −1) with its win, and the first proved unwinnable (or `count`).
 * A lost game stays lost, so halving finds them. The two ends come first, as one of them settles most games.
 */
export function findLastWin(
  count: number,
  solve: (at: number) => Solution,
): { lastWinnable: number; firstLost: number; win: readonly Move[] } {
  const found = { lastWinnable: -1, firstLost: count, win: [] as readonly Move[] };
  let untried = Array.from({ length: count }, (_, at) => at);
  for (let undecided = 0; untried.length > 0 && undecided < MOST_UNDECIDED; ) {
    const at = untried.find((end) => end === 0 || end === count - 1) ?? untried[untried.length >> 1];
    const { verdict, moves } = solve(at);
    if (verdict === "winnable") [found.lastWinnable, found.win] = [at, moves];
    else if (verdict === "unwinnable") found.firstLost = at;
    else undecided++;
    untried = untried.filter((other) => other !== at && other > found.lastWinnable && other < found.firstLost);
  }
  return found;
}

/** The draw that lost by the rules: the last of a lost game, or under ASIDE the first that set a card aside. */
export function fatalDraw(points: readonly TurningPoint[], moves: readonly Move[]): TurningPoint | undefined {
  const end = points[points.length - 1].position;
  if (end.rules.unplayable === "aside" && end.held.length > 0) {
    return points.findLast(({ position }) => position.held.length === 0);
  }
  return uncheckedStatus(end) === "lost" ? points.findLast(({ index }) => moves[index] === DRAW) : undefined;
}
