import { IllegalMoveError } from "@corner-suite/engine";

export const RANKS = "A23456789TJQK";
export const rank = (card) => RANKS.indexOf(card[0]) + 1;

/**
 * A correct engine in small steps, which shares no code with the built-in ones.
 * A faulty engine is this one with a step replaced.
 */
export const modelEngine = {
  name: "model",

  deck: () => [...RANKS].flatMap((letter) => [..."CDHS"].map((suit) => letter + suit)),
  seed: (deal) => BigInt(deal),
  output(seed, step) {
    let z = BigInt.asUintN(64, seed + BigInt(step + 1) * 0x9e3779b97f4a7c15n);
    z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  },
  partner: (output, i) => i + Number(((output >> 32n) * BigInt(52 - i)) >> 32n),
  deal(deal) {
    const cards = this.deck();
    for (let i = 0; i < 51; i++) {
      const j = this.partner(this.output(this.seed(deal), i), i);
      [cards[i], cards[j]] = [cards[j], cards[i]];
    }
    return cards;
  },

  start: ({ rules, piles, cards }) => ({
    strict: rules.startsWith("strict"),
    fate: /aside|waste|hand/.exec(rules)?.[0] ?? "lose",
    piles: Array.from({ length: piles }, () => []),
    stock: cards,
    held: [],
    drawn: null,
  }),
  builds: (card, top) => rank(top) === rank(card) + 1,
  fits(card, pile) {
    return pile.length === 0 || this.builds(card, pile.at(-1));
  },
  hasRoom(card, state) {
    return state.piles.some((pile) => this.fits(card, pile));
  },
  status(state) {
    if (state.drawn) return this.hasRoom(state.drawn, state) ? "playing" : "lost";
    if (state.stock.length > 0) return "playing";
    return state.held.length > 0 ? "lost" : "won";
  },
  fromPiles: ({ strict, piles }) => (strict ? [] : piles.flatMap((pile) => pile.slice(-1))),
  fromHeld: ({ fate, held }) => (fate === "hand" ? held : fate === "waste" ? held.slice(-1) : []),
  movesOf(cards, { piles }) {
    return cards.flatMap((card) =>
      piles.flatMap((pile, index) => (this.fits(card, pile) ? `${card}-${index + 1}` : [])),
    );
  },
  betweenDraws(state) {
    return [...this.movesOf([...this.fromPiles(state), ...this.fromHeld(state)], state), "d"];
  },
  legal(state) {
    if (this.status(state) !== "playing") return [];
    return state.drawn ? this.movesOf([state.drawn], state) : this.betweenDraws(state);
  },
  accepts(state, move) {
    return this.legal(state).includes(move);
  },
  draw(state) {
    const [card, ...stock] = state.stock;
    const isHeld = state.fate !== "lose" && !this.hasRoom(card, state);
    return isHeld ? { ...state, stock, held: [...state.held, card] } : { ...state, stock, drawn: card };
  },
  after(state, move) {
    if (move === "d") return this.draw(state);
    const card = move.slice(0, 2);
    const source = state.piles.find((pile) => pile.includes(card));
    const moved = source ? source.slice(source.indexOf(card)) : [card];
    const piles = state.piles
      .map((pile) => (pile === source ? pile.slice(0, -moved.length) : pile))
      .map((pile, index) => (index + 1 === Number.parseInt(move.slice(3), 10) ? [...pile, ...moved] : pile));
    const held = state.held.filter((other) => other !== card);
    return { ...state, piles, held, drawn: card === state.drawn ? null : state.drawn };
  },
  refuse(index) {
    throw new IllegalMoveError("does-not-fit", "No.", index);
  },
  replay(game) {
    const step = (state, move, index) => (this.accepts(state, move) ? this.after(state, move) : this.refuse(index));
    return game.moves.reduce(step, this.start(game));
  },
  snapshot(state) {
    const { piles, held, drawn, stock } = state;
    const score = piles.flat().length;
    return { legal: this.legal(state), piles, held, drawn, stock: stock.length, score, status: this.status(state) };
  },
  play(game) {
    return this.snapshot(this.replay(game));
  },

  count(state, depth) {
    if (depth === 0) return 1;
    return this.legal(state).reduce((sum, move) => sum + this.count(this.after(state, move), depth - 1), 0);
  },
  perft(game, depth) {
    return this.count(this.replay(game), depth);
  },

  key: ({ stock, drawn, held, piles }) =>
    `${stock.length} ${drawn} ${held.map(rank)} ${piles.map((pile) => pile.length && rank(pile[0]) * 16 + pile.length).sort()}`,
  /** The moves to try after `path`. */
  tries(state, _path) {
    return this.legal(state);
  },
  spent: () => "unknown",
  search(start, budget) {
    const stack = [{ state: start, path: [] }];
    const seen = new Set([this.key(start)]);
    while (stack.length > 0) {
      const { state, path } = stack.pop();
      if (this.status(state) === "won") return { verdict: "winnable", moves: path };
      if (seen.size > budget) return { verdict: this.spent(), moves: [] };
      for (const move of this.tries(state, path)) {
        const next = this.after(state, move);
        if (seen.size < seen.add(this.key(next)).size) stack.push({ state: next, path: [...path, move] });
      }
    }
    return { verdict: "unwinnable", moves: [] };
  },
  solve(game, { budget }) {
    return this.search(this.replay(game), budget);
  },

  turn(state) {
    const [move] = state.drawn ? this.legal(state) : this.legal(state).slice(-1);
    if (move === undefined) return [];
    return move === "d" ? [move] : [move, ...this.turn(this.after(state, move))];
  },
  choose(game) {
    return this.turn(this.replay(game));
  },
};

/** The model with some steps replaced. A replacement reaches the step that it replaces through `super`. */
export function modelWith(steps) {
  return Object.setPrototypeOf(steps, modelEngine);
}
