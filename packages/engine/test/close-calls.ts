import { drawNeeds } from "../src/bound.ts";
import { DECK } from "../src/cards.ts";
import { legalMoves, positionOf } from "../src/index.ts";
import { advance } from "../src/position.ts";
import { heldCardsReturn, resolveRules } from "../src/rule-sets.ts";
import { below, splitMix64 } from "../src/split-mix.ts";
import { fits } from "../src/table.ts";

/** The draws made before the position, at least and at most. */
const PHASES = { early: [0, 16], middle: [17, 35], late: [36, 51] };

/**
 * A seeded game whose verdict could go either way. Random games are nearly all lost at once, so this one follows a
 * won game part of the way, has some of its undrawn cards swapped, and then strays.
 */
function closeCall({ rules, piles, phase, seed }) {
  const next = splitMix64(BigInt(seed));
  const random = (count) => below(next(), count);
  const pick = (items) => items[random(items.length)];
  const [fewestDraws, mostDraws] = PHASES[phase];
  const draws = fewestDraws + random(mostDraws - fewestDraws + 1);
  // Fewer than four piles win nothing, so there the game strays from its start.
  const wonUnder = resolveRules({ rules, piles: Math.max(piles, 4) });
  const won = wonGame(wonUnder, random);
  const followed = piles < 4 ? 0 : Math.max(0, draws - random(heldCardsReturn(wonUnder) ? 30 : 9));
  let cards = won.map((turn) => turn.card);
  // Most games keep within the bound, so that only a search can tell that they are lost.
  const mayBreakBound = random(4) === 0;
  for (let swaps = random(40); swaps > 0; swaps--) {
    const [a, b] = [0, 1].map(() => followed + random(cards.length - followed));
    const swapped = cards.with(a, cards[b]).with(b, cards[a]);
    if (mayBreakBound || drawNeeds(swapped).every((need) => need.piles <= piles)) cards = swapped;
  }

  const game = { rules, piles, cards, moves: won.slice(0, followed).flatMap((turn) => turn.moves) };
  let position = positionOf(game);
  // Now and then it stops with the drawn card still waiting.
  while (cards.length - position.stock.length < draws || (position.drawn !== null && random(3) > 0)) {
    const legal = legalMoves(position);
    if (legal.length === 0) break;
    const builds = legal.filter((move) => move === "d" || position.piles[move.slice(3) - 1].length > 0);
    const move = legal.includes("d") && random(2) === 0 ? "d" : pick(builds.length > 0 && random(4) ? builds : legal);
    game.moves.push(move);
    position = advance(position, move);
  }
  return game;
}

/** The turns of a won game, made by playing backward from a full tableau. Any top card can be the last one drawn. */
function wonGame(rules, random) {
  const piles = Array.from({ length: rules.piles }, (_, index) =>
    DECK.filter((_, place) => place % 4 === index).reverse(),
  );
  const pickPile = (isAllowed) => {
    const allowed = [...piles.keys()].filter((index) => isAllowed(piles[index]));
    return allowed[random(allowed.length)];
  };
  const turns = [];
  while (turns.length < DECK.length) {
    const shifts = [];
    for (let count = turns.length > 0 && rules.pileMoves ? random(8) : 0; count > 0; count--) {
      const from = pickPile((pile) => pile.length > 0);
      const card = piles[from].at(-1);
      const to = pickPile((pile) => fits(card, pile));
      if (to === undefined) continue;
      piles[to].push(piles[from].pop());
      shifts.unshift(`${card}-${from + 1}`);
    }
    const from = pickPile((pile) => pile.length > 0);
    const card = piles[from].pop();
    turns.unshift({ card, moves: ["d", `${card}-${from + 1}`, ...shifts] });
  }
  return turns;
}

/** Only with few piles is a loss common, and small enough for plain search to prove. */
const PILE_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 7, 7];

/** Each round gives close calls in every phase and with every number of piles. */
export function* closeCalls(rules, rounds, firstSeed = 0) {
  let seed = firstSeed;
  for (let round = 0; round < rounds; round++) {
    for (const phase of Object.keys(PHASES)) {
      for (const piles of PILE_COUNTS) yield { phase, game: closeCall({ rules, piles, phase, seed: seed++ }) };
    }
  }
}
