import { RULE_SET_NAMES as ALL } from "@corner-suite/engine";
import { accepting, bending, forbidding, isHeld, reporting, sourceOf, targetOf, toSpace } from "./faulty-rules.ts";
import { never, refuting, sinceDraw } from "./faulty-solvers.ts";
import { modelEngine, modelWith } from "./model-engine.ts";

const named = (pattern) => ALL.filter((name) => pattern.test(name));
const [HAND, RETURNING, HOLDING, MOVING] = [/hand/, /hand|waste/, /hand|waste|aside/, /^(?!strict)/].map(named);
const HELD_TO_SPACE = ["waste", "hand"];

const pileOf = (move) => Number(move.slice(3));
const respelling = (respell) =>
  bending("accepts", (isLegal, state, move) => isLegal || modelEngine.accepts(state, respell(move)));
const forbiddingHeld = (isForbidden) => forbidding((state, move) => isHeld(state, move) && isForbidden(state, move));

/**
 * Faults that have to show in an engine that serves just one rule set.
 * Each is [the op that shows it, the misreading, the rule sets where it makes a difference, the engine].
 */
export const FAULTY_SUBSETS = [
  ["play", "takes small letters", ALL, respelling((move) => move.toUpperCase())],
  ["play", "does not look at the hyphen", ALL, respelling((move) => `${move.slice(0, 2)}-${move.slice(3)}`)],
  ["play", "keeps a pile's number in a byte", ALL, respelling((move) => move.slice(0, 3) + (pileOf(move) & 255))],
  [
    "play",
    "looks for room on nine piles only",
    ALL,
    bending("hasRoom", (_, card, { piles }) => modelEngine.hasRoom(card, { piles: piles.slice(0, 9) })),
  ],
  [
    "play",
    "sees room for an ace on a king",
    ALL,
    bending(
      "hasRoom",
      (has, card, { piles }) => has || (card[0] === "A" && piles.some((pile) => pile.at(-1)[0] === "K")),
    ),
  ],
  [
    "play",
    "sees room on a covered card",
    ALL,
    bending("hasRoom", (has, card, { piles }) => has || piles.some(([base]) => modelEngine.builds(card, base))),
  ],
  [
    "play",
    "holds an ace rather than fill a pile",
    RETURNING,
    bending("draw", (next, state) =>
      next.drawn?.[0] === "A" && state.piles.flat().length === 0 ? { ...next, drawn: null, held: [next.drawn] } : next,
    ),
  ],
  ["play", "lists at most 64 moves", MOVING, reporting((_, { legal }) => ({ legal: legal.slice(0, 64) }))],
  ["play", "lists at most 256 moves", ["hand"], reporting((_, { legal }) => ({ legal: legal.slice(0, 256) }))],
  [
    "play",
    "reads at most 1,024 moves",
    MOVING,
    bending("replay", (state, game) =>
      game.moves.length > 1024 ? modelEngine.replay({ ...game, moves: game.moves.slice(0, 1024) }) : state,
    ),
  ],
  ["play", "offers 32 cards of the hand", HAND, bending("fromHeld", (cards) => cards.slice(-32))],
  ["play", "plays held cards to nine piles only", RETURNING, forbiddingHeld((_, move) => pileOf(move) > 9)],
  ["play", "never plays a held ace", RETURNING, forbiddingHeld((_, move) => move[0] === "A")],
  ["play", "keeps a held king off an empty pile", HELD_TO_SPACE, forbiddingHeld((_, move) => move[0] === "K")],
  [
    "play",
    "offers a held card only the first empty pile",
    HELD_TO_SPACE,
    forbiddingHeld(
      (state, move) => toSpace(state, move) && targetOf(state, move) !== state.piles.find((pile) => pile.length === 0),
    ),
  ],
  [
    "play",
    "has to build with a held card when it can",
    HELD_TO_SPACE,
    forbiddingHeld(
      (state, move) =>
        toSpace(state, move) && modelEngine.hasRoom(move, { piles: state.piles.filter((pile) => pile.length > 0) }),
    ),
  ],
  [
    "play",
    "removes the oldest held card of a rank",
    RETURNING,
    bending("after", (next, state, move) =>
      isHeld(state, move)
        ? {
            ...next,
            held: state.held.toSpliced(
              state.held.findIndex((card) => card[0] === move[0]),
              1,
            ),
          }
        : next,
    ),
  ],
  [
    "play",
    "takes a pile move in a lost game",
    MOVING,
    accepting(
      (state, move) =>
        modelEngine.status(state) === "lost" && sourceOf(state, move) && modelEngine.betweenDraws(state).includes(move),
    ),
  ],
  [
    "perft",
    "answers depth 0 without the moves",
    ALL,
    modelWith({ perft: (game, depth) => (depth === 0 ? 1 : modelEngine.perft(game, depth)) }),
  ],
  [
    "perft",
    "counts a loss that comes early",
    HOLDING,
    bending("count", (count, state) => (modelEngine.status(state) === "lost" ? 1 : count)),
  ],
  [
    "perft",
    "does not count the draw that ends in a loss",
    HOLDING,
    bending("count", (count, state) => (modelEngine.status(state) === "lost" ? 0 : count)),
  ],
  ["solve", "tries nine piles only", ALL, never((_, move) => pileOf(move) > 9)],
  ["solve", "gives up on four held cards", RETURNING, refuting((_, { held }) => held.length > 3)],
  ["solve", "gives up on a held king", HELD_TO_SPACE, refuting((_, { held }) => held.some((card) => card[0] === "K"))],
  [
    "solve",
    "tries at most five moves between draws",
    MOVING,
    never((state, move, path) =>
      move === "d" ? !modelEngine.hasRoom(state.stock[0], state) && state.fate === "aside" : sinceDraw(path) >= 5,
    ),
  ],
  ["choose", "looks at nine piles only", ALL, bending("turn", (moves) => (pileOf(moves[0] ?? "d") > 9 ? [] : moves))],
  [
    "choose",
    "draws in a won game",
    ALL,
    bending("choose", (moves, game) => (modelEngine.play(game).status === "won" ? ["d"] : moves)),
  ],
];
