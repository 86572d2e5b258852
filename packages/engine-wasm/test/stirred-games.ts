import { dealCards } from "@corner-suite/engine";
import { firstImpossibleDraw } from "@corner-suite/engine/bound";
import { below, splitMix64 } from "@corner-suite/engine/split-mix";

const PILES = 8;
const CANDIDATES_PER_GAME = 6;

/**
 * Won games cut short, with the rest of the stock stirred as far as the bound allows, so that only a search can
 * decide them. Their tables are cramped, so plain search can finish. Those that cost the solver most are kept.
 */
export function stirredGames(engine, seed, count) {
  const next = splitMix64(BigInt(seed));
  const random = (limit) => below(next(), limit);
  const { outcomes } = engine.runBatch({ piles: PILES, deals: { from: 0, count: 20_000 } });
  const wonDeals = [...outcomes.keys()].filter((deal) => outcomes[deal] === 1);
  return Array.from({ length: count }, () => {
    const start = cutShort(engine, dealCards(wonDeals[random(wonDeals.length)]), 27 + random(11));
    const candidates = Array.from({ length: CANDIDATES_PER_GAME }, () => stirred(start, random));
    const efforts = candidates.map((game) => engine.solve(game).states);
    return candidates[efforts.indexOf(Math.max(...efforts))];
  });
}

function cutShort(engine, cards, draws) {
  const { moves } = engine.solve({ piles: PILES, cards });
  const drawIndices = [...moves.keys()].filter((index) => moves[index] === "d");
  return { piles: PILES, cards, moves: moves.slice(0, drawIndices[draws]) };
}

function stirred(game, random) {
  const draws = game.moves.filter((move) => move === "d").length;
  let { cards } = game;
  for (let swaps = 0; swaps < 30; swaps++) {
    const [a, b] = [draws + random(52 - draws), draws + random(52 - draws)];
    const swapped = cards.with(a, cards[b]).with(b, cards[a]);
    if (!firstImpossibleDraw(swapped, PILES)) cards = swapped;
  }
  return { ...game, cards };
}
