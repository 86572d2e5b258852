import { type Move, type Position, rankOf } from "@corner-suite/engine";
import { DRAW, placementOf } from "@corner-suite/engine/notation";
import { fitsSomewhere } from "@corner-suite/engine/table";
import { rulesAllowing } from "../../src/citations.ts";
import type { RuleId } from "../../src/rule-texts.ts";
import type { Shortcut } from "./search.ts";

/** Whether both rules are among those that allow a move. */
function is(position: Position, move: Move, source: RuleId | "held", target?: RuleId): boolean {
  const [actualSource, actualTarget] = rulesAllowing(position, move);
  const isSource = source === "held" ? actualSource === "WASTE" || actualSource === "HAND" : actualSource === source;
  return isSource && (target ?? actualTarget) === actualTarget;
}

function never(isLeftOut: (position: Position, move: Move) => boolean): Shortcut {
  return { moves: (position, legal) => legal.filter((move) => !isLeftOut(position, move)) };
}

function always(isPreferred: (position: Position, move: Move) => boolean): Shortcut {
  return {
    moves(position: Position, legal: Move[]): Move[] {
      const preferred = legal.filter((move) => isPreferred(position, move));
      return preferred.length > 0 ? preferred : legal;
    },
  };
}

function isLone({ piles }: Position, move: Move): boolean {
  return move !== DRAW && piles.some((pile) => pile.length === 1 && pile[0] === placementOf(move).card);
}

function topRanks({ piles }: Position): string {
  return String(piles.map((pile) => (pile.length === 0 ? 0 : rankOf(pile[pile.length - 1]))).sort());
}

/** The shortcuts that cut down the moves between piles. */
export const SHIFTING_SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  ...Object.fromEntries(
    [2, 5, 10].map((moves) => [`takes more than ${moves} moves between two draws`, { longestTurn: moves }]),
  ),
  "takes a move from a pile to an empty one": never((position, move) => is(position, move, "SHIFT", "SPACE")),
  "takes a move from one build to another": never(
    (position, move) => is(position, move, "SHIFT", "BUILD") && !isLone(position, move),
  ),
};

/** Unsound shortcuts that tempt a solver, each under what a position shows that is won only without it. */
export const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  ...SHIFTING_SHORTCUTS,
  "takes a move between piles": never((position, move) => is(position, move, "SHIFT")),
  "fills an empty pile with a drawn card that could build": always((position, move) =>
    is(position, move, "PLACE", "BUILD"),
  ),
  "builds with a drawn card while a pile is empty": always((position, move) => is(position, move, "PLACE", "SPACE")),
  "does not put each drawn card on the first pile that it fits": {
    moves: (position, legal) => (position.drawn ? legal.slice(0, 1) : legal),
  },
  "leaves a held card that could be played": always((position, move) => is(position, move, "held")),
  "leaves a held card that could build": always((position, move) => is(position, move, "held", "BUILD")),
  "plays a held card to an empty pile": never((position, move) => is(position, move, "held", "SPACE")),
  "plays a card of the hand other than the newest": never(
    (position, move) => is(position, move, "HAND") && !move.startsWith(position.held[position.held.length - 1]),
  ),
  "draws a card that fits no pile": never(
    (position, move) => move === DRAW && !fitsSomewhere(position.stock[0], position),
  ),
  "moves before a draw that would fit anyway": always(
    (position, move) => move === DRAW && fitsSomewhere(position.stock[0], position),
  ),
  "tells apart layouts with the same top cards": {
    key: (position) => `${position.stock.length} ${position.drawn} ${position.held} ${topRanks(position)}`,
  },
};

/** Other games that a solver may be playing by mistake, each under what a position shows that is won only there. */
export const OTHER_GAMES: Readonly<Record<string, (position: Position) => Position>> = {
  "one more pile": (position) => ({ ...position, piles: [...position.piles, []] }),
  "moves between piles": (position) => ({ ...position, rules: { ...position.rules, pileMoves: true } }),
  "a hand": (position) => ({ ...position, rules: { ...position.rules, unplayable: "hand" } }),
};
