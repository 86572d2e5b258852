import { modelEngine, modelWith, RANKS, rank } from "./model-engine.ts";

const cardOf = (move) => move.slice(0, 2);
export const targetOf = (state, move) => state.piles[Number(move.slice(3)) - 1];
export const sourceOf = (state, move) => state.piles.find((pile) => pile.includes(cardOf(move)));
export const toSpace = (state, move) => targetOf(state, move)?.length === 0;
export const isHeld = (state, move) => state.held.includes(cardOf(move));
export const preferring = (moves, isPreferred) => (moves.some(isPreferred) ? moves.filter(isPreferred) : moves);
const isRed = (card) => "DH".includes(card[1]);

/** Replaces one step by a function of the right result and of the step's arguments. */
export function bending(step, bend) {
  return modelWith({
    [step](...args) {
      return bend.call(this, modelEngine[step].apply(this, args), ...args);
    },
  });
}

export const forbidding = (isForbidden) =>
  bending("legal", (moves, state) => moves.filter((move) => !isForbidden(state, move)));
export const accepting = (isAccepted) =>
  bending("accepts", (isLegal, state, move) => isLegal || isAccepted(state, move));
export const reporting = (fields) =>
  bending("snapshot", (snapshot, state) => ({ ...snapshot, ...fields(state, snapshot) }));
const starting = (fields) => bending("start", (state) => ({ ...state, ...fields(state) }));
const building = (builds) => bending("builds", builds);
const renaming = (from, to) => starting(({ fate }) => ({ fate: fate === from ? to : fate }));

function offering(extraMoves) {
  return bending("legal", function (moves, state) {
    return [...new Set([...moves, ...extraMoves(state, this)])];
  });
}

/** Each is [the rule that it breaks, its misreading, the engine]. */
export const FAULTY_RULES = [
  [
    "DEAL",
    "lists the deck suit by suit",
    modelWith({ deck: () => [..."CDHS"].flatMap((suit) => [...RANKS].map((letter) => letter + suit)) }),
  ],
  ["DEAL", "cuts the deal number to 32 bits", bending("seed", (seed) => BigInt.asUintN(32, seed))],
  [
    "DEAL",
    "reads 2^31 as a negative number",
    bending("seed", (seed) => (seed >> 32n ? seed : BigInt.asIntN(32, seed))),
  ],
  ["DEAL", "takes deal 0 for deal 1", bending("seed", (seed) => seed || 1n)],
  ["DEAL", "mixes the state before adding to it", bending("seed", (seed) => seed - 0x9e3779b97f4a7c15n)],
  ["DEAL", "takes a remainder", modelWith({ partner: (output, i) => i + Number(output % BigInt(52 - i)) })],
  ["DEAL", "scales all 64 bits", modelWith({ partner: (output, i) => i + Number((output * BigInt(52 - i)) >> 64n) })],
  ["DEAL", "leaves out the last xor", bending("output", (x) => x ^ (x >> 31n) ^ (x >> 62n))],
  [
    "DEAL",
    "scales 31 bits",
    modelWith({ partner: (output, i) => i + Number(((output >> 33n) * BigInt(52 - i)) >> 31n) }),
  ],
  [
    "DEAL",
    "divides by 2^32 − 1",
    modelWith({ partner: (output, i) => i + Number(((output >> 32n) * BigInt(52 - i)) / 0xffffffffn) }),
  ],
  ["DEAL", "leaves out the last swap", bending("partner", (j, _, i) => (i === 50 ? i : j))],
  ["DEAL", "lists the last card first", bending("deal", (cards) => cards.reverse())],
  ["SETUP", "starts with the first card drawn", bending("start", (state) => modelEngine.draw(state))],
  ["PILES", "always has nine piles", starting(() => ({ piles: Array.from({ length: 9 }, () => []) }))],
  ["PILES", "has at most fourteen piles", starting(({ piles }) => ({ piles: piles.slice(0, 14) }))],
  [
    "PILES",
    "reads one digit of a pile's number",
    bending("after", (_, state, move) => modelEngine.after(state, move.slice(0, 4))),
  ],
  ["PILES", "takes pile 0", accepting((_, move) => move.endsWith("-0"))],
  ["DRAW", "draws from the end of the stock", starting(({ stock }) => ({ stock: stock.toReversed() }))],
  [
    "DRAW",
    "counts the drawn card in the stock",
    reporting(({ stock, drawn }) => ({ stock: stock.length + (drawn ? 1 : 0) })),
  ],
  ["DRAW", "plays the next card without a draw", accepting((state, move) => cardOf(move) === state.stock[0])],
  ["BUILD", "builds upward too", building((builds, card, top) => builds || rank(card) === rank(top) + 1)],
  ["BUILD", "builds on an equal rank too", building((builds, card, top) => builds || rank(card) === rank(top))],
  ["BUILD", "builds on any higher rank", building((_, card, top) => rank(card) < rank(top))],
  ["BUILD", "builds in suit", building((builds, card, top) => builds && card[1] === top[1])],
  ["BUILD", "builds in alternating colours", building((builds, card, top) => builds && isRed(card) !== isRed(top))],
  ["BUILD", "puts a king on an ace", building((builds, card, top) => builds || card[0] + top[0] === "KA")],
  ["BUILD", "puts an ace on a king", building((builds, card, top) => builds || card[0] + top[0] === "AK")],
  ["BUILD", "builds no ace", building((builds, card) => builds && card[0] !== "A")],
  [
    "SPACE",
    "offers only the first empty pile",
    forbidding(
      (state, move) => toSpace(state, move) && targetOf(state, move) !== state.piles.find((pile) => pile.length === 0),
    ),
  ],
  [
    "SPACE",
    "moves only kings to an empty pile",
    forbidding((state, move) => sourceOf(state, move) && toSpace(state, move) && move[0] !== "K"),
  ],
  [
    "PLACE",
    "has to build when it can",
    bending("legal", (moves, state) => (state.drawn ? preferring(moves, (move) => !toSpace(state, move)) : moves)),
  ],
  [
    "PLACE",
    "draws again while a card waits",
    offering((state, engine) => (engine.status(state) === "playing" && state.stock.length > 0 ? ["d"] : [])),
  ],
  [
    "PLACE",
    "moves between piles while a card waits",
    offering((state, engine) =>
      engine.status(state) === "playing" ? engine.movesOf(engine.fromPiles(state), state) : [],
    ),
  ],
  [
    "PLACE",
    "plays a held card while a card waits",
    offering((state, engine) =>
      engine.status(state) === "playing" ? engine.movesOf(engine.fromHeld(state), state) : [],
    ),
  ],
  [
    "PLACE",
    "ignores the suit of the drawn card",
    accepting(({ drawn }, move) => move[0] === drawn?.[0] && /^.[CDHS]-1$/.test(move)),
  ],
  ["SHIFT", "never moves between piles", modelWith({ fromPiles: () => [] })],
  [
    "SHIFT",
    "keeps a lone card off an empty pile",
    forbidding((state, move) => sourceOf(state, move)?.length === 1 && toSpace(state, move)),
  ],
  [
    "SHIFT",
    "never moves a card that is built",
    forbidding((state, move) => sourceOf(state, move)?.length > 1 && !toSpace(state, move)),
  ],
  [
    "SHIFT",
    "moves one card of each rank",
    bending("fromPiles", (cards) => [...new Map(cards.map((card) => [card[0], card])).values()]),
  ],
  [
    "SHIFT",
    "takes a move to the card's own pile",
    accepting(
      (state, move) => !state.drawn && sourceOf(state, move) && sourceOf(state, move) === targetOf(state, move),
    ),
  ],
  ["SINGLE", "moves runs", bending("fromPiles", (_, { strict, piles }) => (strict ? [] : piles.flat()))],
  [
    "SINGLE",
    "takes a run that it does not offer",
    accepting(
      (state, move) =>
        !state.strict &&
        sourceOf(state, move)?.indexOf(cardOf(move)) > 0 &&
        !state.drawn &&
        modelEngine.fits(move, targetOf(state, move)),
    ),
  ],
  ["STRICT", "moves between piles all the same", starting(() => ({ strict: false }))],
  [
    "STRICT",
    "is strict only without house rules",
    starting(({ strict, fate }) => ({ strict: strict && fate === "lose" })),
  ],
  [
    "STRICT",
    "still fills empty piles",
    offering((state, engine) =>
      state.drawn || engine.status(state) !== "playing"
        ? []
        : engine.betweenDraws({ ...state, strict: false }).filter((move) => toSpace(state, move)),
    ),
  ],
  ["LOSE", "sets the card aside", renaming("lose", "aside")],
  [
    "LOSE",
    "plays on while a pile can move",
    bending("status", (status, state) =>
      state.drawn && modelEngine.betweenDraws(state).length > 1 ? "playing" : status,
    ),
  ],
  [
    "LOSE",
    "forgets the card that lost",
    reporting((_, { status, drawn }) => ({ drawn: status === "lost" ? null : drawn })),
  ],
  [
    "LOSE",
    "loses before the draw",
    bending("status", (status, state) =>
      state.fate === "lose" && !state.drawn && state.stock.length > 0 && !modelEngine.hasRoom(state.stock[0], state)
        ? "lost"
        : status,
    ),
  ],
  [
    "END",
    "ends at the last draw",
    bending("status", (status, { stock, held }) =>
      stock.length > 0 || status === "lost" ? status : held.length > 0 ? "lost" : "won",
    ),
  ],
  [
    "END",
    "plays held cards after the last card",
    bending("status", (status, state) =>
      status === "lost" && modelEngine.movesOf(modelEngine.fromHeld(state), state).length > 0 ? "playing" : status,
    ),
  ],
  [
    "WIN",
    "wins with cards held",
    bending("status", (status, { drawn }) => (status === "lost" && !drawn ? "won" : status)),
  ],
  [
    "WIN",
    "wins only with four runs",
    bending("status", (status, { piles }) =>
      status === "won" && piles.some((pile) => pile.length % 13) ? "lost" : status,
    ),
  ],
  [
    "OVER",
    "moves on after a win",
    offering((state, engine) => (engine.status(state) === "won" ? engine.movesOf(engine.fromPiles(state), state) : [])),
  ],
  [
    "OVER",
    "takes a draw after a loss",
    accepting((state, move) => move === "d" && state.stock.length > 0 && modelEngine.status(state) === "lost"),
  ],
  ["SCORE", "scores every drawn card", reporting(({ stock }) => ({ score: 52 - stock.length }))],
  ["SCORE", "scores held cards", reporting(({ held }, { score }) => ({ score: score + held.length }))],
  ["ASIDE", "brings set-aside cards back", renaming("aside", "waste")],
  [
    "ASIDE",
    "loses at the first card set aside",
    bending("status", (status, { fate, held }) => (fate === "aside" && held.length > 0 ? "lost" : status)),
  ],
  ["ASIDE", "does not list set-aside cards", reporting(({ fate, held }) => ({ held: fate === "aside" ? [] : held }))],
  ["WASTE", "plays any card of the waste", renaming("waste", "hand")],
  [
    "WASTE",
    "plays the bottom of the waste",
    bending("fromHeld", (cards, { fate, held }) => (fate === "waste" ? held.slice(0, 1) : cards)),
  ],
  ["WASTE", "lists the newest held card first", reporting(({ held }) => ({ held: held.toReversed() }))],
  [
    "WASTE",
    "keeps held cards off empty piles",
    forbidding((state, move) => isHeld(state, move) && toSpace(state, move)),
  ],
  [
    "WASTE",
    "has to play a held card that fits",
    bending("legal", (moves, state) => preferring(moves, (move) => isHeld(state, move))),
  ],
  ["WASTE", "plays no held card under strict rules", bending("fromHeld", (cards, { strict }) => (strict ? [] : cards))],
  ["HAND", "plays only the newest card of the hand", renaming("hand", "waste")],
  [
    "HAND",
    "sorts the hand",
    reporting(({ fate, held }) => ({ held: fate === "hand" ? held.toSorted((a, b) => rank(a) - rank(b)) : held })),
  ],
  [
    "HAND",
    "fills a gap in the hand with its last card",
    bending("after", (next, state, move) =>
      isHeld(state, move)
        ? { ...next, held: state.held.map((card) => (card === cardOf(move) ? state.held.at(-1) : card)).slice(0, -1) }
        : next,
    ),
  ],
];

/** Misreadings of the protocol, which break no one rule. Each is [the op that shows it, the misreading, the engine]. */
export const FAULTY_ANSWERS = [
  [
    "play",
    "lists each pile from its top",
    reporting(({ piles }) => ({ piles: piles.map((pile) => pile.toReversed()) })),
  ],
  ["play", "leaves out empty piles", reporting(({ piles }) => ({ piles: piles.filter((pile) => pile.length > 0) }))],
  ["play", "leaves out a null", reporting(({ drawn }) => ({ drawn: drawn ?? undefined }))],
  ["play", "lists a move twice", reporting((_, { legal }) => ({ legal: [...legal, ...legal.slice(3, 4)] }))],
  ["play", "counts illegal moves from 1", modelWith({ refuse: (index) => modelEngine.refuse(index + 1) })],
  [
    "play",
    "ignores what follows a pile's number",
    accepting((state, move) => modelEngine.accepts(state, move.replace(/x$/, ""))),
  ],
  ["perft", "counts 0 at depth 0", bending("perft", (count, _, depth) => (depth === 0 ? 0 : count))],
  [
    "perft",
    "counts a game that ends early",
    bending("count", (count, state) => (modelEngine.status(state) === "playing" ? count : 1)),
  ],
  [
    "perft",
    "counts a win that comes early",
    bending("count", (count, state) => (modelEngine.status(state) === "won" ? 1 : count)),
  ],
  [
    "perft",
    "does not count a losing draw",
    bending("count", (count, state) => (modelEngine.status(state) === "lost" ? 0 : count)),
  ],
  [
    "perft",
    "counts from the start of the game",
    bending("perft", (_, game, depth) => modelEngine.count(modelEngine.start(game), Math.min(depth, 3))),
  ],
  ["choose", "stops before its draw", bending("choose", (moves) => moves.filter((move) => move !== "d"))],
  [
    "choose",
    "places the card that it draws",
    bending("choose", (moves, game) => [
      ...moves,
      ...modelEngine.choose({ ...game, moves: [...game.moves, ...moves] }).slice(0, 1),
    ]),
  ],
  ["choose", "draws after the end", bending("choose", (moves) => (moves.at(-1) === "d" ? moves : [...moves, "d"]))],
];
