import { drawNeeds } from "@corner-suite/engine/bound";
import { bending, isHeld, preferring, sourceOf, toSpace } from "./faulty-rules.ts";
import { modelEngine, modelWith, rank } from "./model-engine.ts";

const LOST = { verdict: "unwinnable", moves: [] };

export const never = (isLeftOut) =>
  bending("tries", (moves, state, path) => moves.filter((move) => !isLeftOut(state, move, path)));
const always = (isPreferred) =>
  bending("tries", (moves, state) => preferring(moves, (move) => isPreferred(state, move)));
export const refuting = (isLost) =>
  bending("solve", (solution, game) => (isLost(game, modelEngine.replay(game)) ? LOST : solution));
const withMoves = (change) =>
  bending("solve", ({ verdict, moves }, game) => ({
    verdict,
    moves: verdict === "winnable" ? change(moves, game) : moves,
  }));
const searching = (fields) =>
  modelWith({ search: (state, budget) => modelEngine.search({ ...state, ...fields(state) }, budget) });

const mostNeeded = (cards) => Math.max(...drawNeeds(cards).map((need) => need.piles));
export const sinceDraw = (path) => path.length - 1 - path.lastIndexOf("d");

function withLastingTable() {
  const failed = new Set();
  return bending("solve", (solution, { rules, piles, cards, moves }) => {
    const key = String([rules, piles, cards, moves]);
    if (failed.has(key)) return LOST;
    if (solution.verdict !== "winnable") failed.add(key);
    return solution;
  });
}

/** Each is [its misreading of the solver's contract, the engine]. */
export const FAULTY_SOLVERS = [
  ["calls a spent budget unwinnable", modelWith({ spent: () => "unwinnable" })],
  ["calls a spent budget winnable", modelWith({ spent: () => "winnable" })],
  ["has a verdict of its own for a spent budget", modelWith({ spent: () => "timeout" })],
  ["keeps what it gave up on for the next request", withLastingTable()],
  ["leaves out the last move", withMoves((moves) => moves.slice(0, -1))],
  ["leaves out the draws", withMoves((moves) => moves.filter((move) => move !== "d"))],
  ["gives the whole game", withMoves((moves, game) => [...game.moves, ...moves])],
  ["gives no moves with a win", withMoves(() => [])],
  [
    "gives moves with a loss",
    bending("solve", (solution) => (solution.verdict === "winnable" ? solution : { ...solution, moves: ["d"] })),
  ],
  [
    "solves from the start",
    modelWith({ solve: (game, { budget }) => modelEngine.search(modelEngine.start(game), budget) }),
  ],
  ["calls a won game unwinnable", refuting((_, state) => modelEngine.status(state) === "won")],
  ["calls a game with a held card unwinnable", refuting((_, state) => state.held.length > 0)],
  [
    "uses the bound with a waste",
    refuting((game, { fate }) => fate === "waste" && mostNeeded(game.cards) > game.piles),
  ],
  ["uses the bound with a hand", refuting((game, { fate }) => fate === "hand" && mostNeeded(game.cards) > game.piles)],
  [
    "wants a pile to spare at the bound",
    refuting((game, { fate }) => fate === "lose" && mostNeeded(game.cards) >= game.piles),
  ],
  ["forgets the card that waits", searching(() => ({ drawn: null }))],
  ["forgets the held cards", searching(() => ({ held: [] }))],
  ["moves between piles under strict rules", searching(() => ({ strict: false }))],
  ["reaches into the waste", searching(({ fate }) => ({ fate: fate === "waste" ? "hand" : fate }))],
  ["takes a hand for a waste", searching(({ fate }) => ({ fate: fate === "hand" ? "waste" : fate }))],
  ["never moves between piles", never((state, move) => sourceOf(state, move))],
  ["never takes a pile apart into an empty one", never((state, move) => sourceOf(state, move) && toSpace(state, move))],
  [
    "moves only lone cards to build",
    never((state, move) => sourceOf(state, move)?.length > 1 && !toSpace(state, move)),
  ],
  ["tries at most six moves between draws", never((_, move, path) => move !== "d" && sinceDraw(path) >= 6)],
  ["always builds with the drawn card", always((state, move) => state.drawn && !toSpace(state, move))],
  ["tries one place for the drawn card", bending("tries", (moves, { drawn }) => (drawn ? moves.slice(0, 1) : moves))],
  ["plays a held card as soon as it fits", always(isHeld)],
  ["never plays a held card to an empty pile", never((state, move) => isHeld(state, move) && toSpace(state, move))],
  ["never lets a card be held", never((state, move) => move === "d" && !modelEngine.hasRoom(state.stock[0], state))],
  [
    "draws as soon as the next card fits",
    always((state, move) => move === "d" && modelEngine.hasRoom(state.stock[0], state)),
  ],
  [
    "compares only the top cards",
    modelWith({
      key: ({ stock, drawn, held, piles }) =>
        `${stock.length} ${drawn} ${held} ${piles.map((pile) => pile.length && rank(pile.at(-1))).sort()}`,
    }),
  ],
  [
    "compares hashes of one byte",
    bending("key", (key) => [...key].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) & 255, 0)),
  ],
];
