import { DECK } from "../src/cards.ts";
import { dealCards, referenceEngine } from "../src/index.ts";

function claimOfDeal(deal, rules = "standard", piles = 9) {
  const game = { cards: dealCards(deal), rules, piles };
  return { deal: String(deal), ...game, ...referenceEngine.solve(game, { prove: true }) };
}

/** A loss from a table whose stock starts with the `next` cards. */
function lossFrom(table, next, choice, proof, best = null) {
  const listed = `${table} ${next}`;
  const stock = [next, ...DECK.filter((card) => !listed.includes(card))].join(" ");
  return { position: `${table}; stock ${stock}`, rules: "standard", ...choice, verdict: "unwinnable", proof, best };
}

const won = claimOfDeal(6);
const lost = claimOfDeal(1);
const bare = { ...lost, best: null };
const strict = claimOfDeal(6, "strict");
const withProof = (claim, from, to) => ({ ...claim, proof: { from, to } });
const withBest = (score, moves) => ({ ...lost, best: { score, moves } });
const swapped = (cards) => cards.with(-2, cards.at(-1)).with(-1, cards.at(-2));
const bestMoves = lost.best.moves;

const TWO = { piles: 2 };
const ASIDE = { rules: "aside", piles: 2 };
const own = (to) => ({ from: null, to });
const future = { position: "KH QS / 5C; drawn JD", future: "1", piles: 2, verdict: "unwinnable", proof: own(5) };
const futureStock = dealCards(1).filter((card) => !future.position.includes(card));

/** A win from a table that lacks only 2S, AH and AS. The last is undrawn, and the others are held, AH the newest. */
function endgame(rules, moves) {
  const pile = (suit, ranks) => [...`KQJT9876543${ranks}`].map((rank) => rank + suit).join(" ");
  const position = `${[pile("C", "2A"), pile("D", "2A"), pile("H", ""), pile("S", "")].join(" / ")} / 2H; held 2S AH`;
  return { position, rules, piles: 6, verdict: "winnable", moves: moves.split(" ") };
}

/** True and forged claims, by the result that both checkers have to give. */
export const CLAIMS = {
  confirmed: {
    "a win": won,
    "a loss with its best score": lost,
    "a loss alone": bare,
    "a longer window": withProof(bare, 29, 40),
    "a window with no layout": withProof({ ...bare, piles: 3 }, 20, 21),
    "a deal by its number alone, under the default rules": { deal: 1, verdict: "unwinnable", proof: lost.proof },
    "a deal by its cards alone": { ...won, deal: undefined },
    "a strict loss": strict,
    "a strict loss from no cards": withProof(strict, 0, strict.proof.to),
    "a whole deal from its own table": withProof(strict, null, strict.proof.to),
    "a loss under aside": claimOfDeal(1, "aside"),
    "a win with a waste": claimOfDeal(6, "waste", 12),
    "a deal of a position": future,
    "a deal of a position, with its stock": {
      ...future,
      position: `${future.position}; stock ${futureStock.join(" ")}`,
    },
    "a loosely written position": { ...future, position: " KH  QS/5C / ; held -;drawn JD;" },
    "a position with no piles listed": { ...future, position: "drawn KH", piles: 1, proof: { from: 0, to: 2 } },
    "every layout of a position's cards": lossFrom("KH / 5C", "9D", TWO, { from: 2, to: 3 }),
    "a card that waits, as the next draw": lossFrom("KH / 5C; drawn QD", "9D", TWO, { from: 2, to: 4 }),
    "a card that waits, before any pile move": lossFrom("5H / 4C; drawn 9D", "", TWO, own(3), { score: 2, moves: [] }),
    "a table that cannot move, under strict": lossFrom("5H / 4C", "9D", { rules: "strict", piles: 2 }, own(3)),
    "a card set aside": lossFrom("KH / 5C; held 9D", "QD", ASIDE, own(3)),
    "a card set aside, and one that waits": lossFrom("KH / 5C; held 9D; drawn QD", "JD", ASIDE, own(4)),
    "held cards among the first draws": lossFrom("KH / 5C; held 9D", "QD", ASIDE, { from: 3, to: 4 }),
    "any card of a hand": endgame("hand", "2S-4 AH-4 d AS-5"),
    "the top of a waste, and a pile move": endgame("waste", "2H-3 AH-3 2S-4 d AS-4"),
  },
  refuted: {
    "a window that ends too soon": withProof(bare, 29, 31),
    "a window that starts too late": withProof(bare, 30, 32),
    "a proof of a winnable deal": { ...won, verdict: "unwinnable", moves: [], proof: lost.proof },
    "a proof of all of a winnable deal": withProof({ ...won, verdict: "unwinnable" }, 0, 52),
    "a proof under other rules": { ...strict, rules: "standard", best: null },
    "a proof with more piles": { ...bare, piles: 10 },
    "a win under other rules": { ...won, rules: "strict" },
    "a win with fewer piles": { ...won, piles: 8 },
    "a win with a proof": { ...won, proof: lost.proof },
    "a win that falls short": { ...won, moves: won.moves.slice(0, -1) },
    "a win of no moves": { ...won, moves: [] },
    "a move after the end": endgame("hand", "2S-4 AH-4 d AS-5 AS-6"),
    "a draw after the end": { ...won, moves: [...won.moves, "d"] },
    "two draws in a row": { ...won, moves: ["d", ...won.moves] },
    "a pile move while a card waits": endgame("hand", "2S-4 AH-4 d 2H-3 AS-3"),
    "a covered card of a waste": endgame("waste", "2S-4 AH-4 d AS-5"),
    "a card that is set aside": endgame("aside", "AH-5 2S-4 d AS-4"),
    "a pile move under strict-hand": endgame("strict-hand", "2H-3 AH-3 2S-4 d AS-4"),
    "a card that does not fit": endgame("hand", "AH-3 2S-4 d AS-4"),
    "pile 0": endgame("hand", "2S-0 AH-5 d AS-6"),
    "cards of another deal": { ...lost, deal: "2" },
    "cards that differ after the window": { ...lost, cards: swapped(lost.cards) },
    "a card twice": { ...lost, deal: undefined, cards: lost.cards.with(51, lost.cards[0]) },
    "51 cards": { ...lost, deal: undefined, cards: lost.cards.slice(0, 51) },
    "no cards": { ...bare, deal: undefined, cards: undefined },
    "a best score above its moves": { ...withBest(32, bestMoves), proof: { from: 29, to: 33 } },
    "a best score whose moves fall short": withBest(31, bestMoves.slice(0, -1)),
    "a best score below its proof": withBest(30, bestMoves.slice(0, -2)),
    "a best score below the truth": { ...withBest(30, bestMoves.slice(0, -2)), proof: { from: 29, to: 31 } },
    "a false best score with no proof": { ...withBest(31, []), proof: null },
    "a table that can move first": lossFrom("5H / 4C", "9D", TWO, own(3)),
    "every layout, where only the table is lost": lossFrom("5H / 4C; drawn 9D", "", TWO, { from: 2, to: 3 }),
    "a table that can move after its waiting card": lossFrom("5H / 4C; drawn 3D", "2D", TWO, own(4)),
    "a start before the first draws": lossFrom("KH / 5C", "9D", TWO, { from: 1, to: 3 }),
    "a start before the held cards": lossFrom("KH / 5C; held 9D", "QD", ASIDE, { from: 2, to: 4 }),
    "an end within the placed cards": lossFrom("KH / 5C", "9D", TWO, own(2)),
    "an end before a card set aside": lossFrom("KH / 5C; held 9D", "QD", ASIDE, own(2)),
    "a held card under standard": lossFrom("KH / 5C; held 9D", "QD", TWO, own(3)),
    "a pile that does not build": lossFrom("KH 5C / 7S", "9D", TWO, own(4)),
    "more piles than the game has": lossFrom("KH / 5C / 7S", "9D", TWO, own(4)),
    "a section twice": { ...future, position: `${future.position}; drawn JD` },
    "a line's end that may divide two piles": { ...future, position: "KH\nQS / 5C; drawn JD" },
    "a blank position": { ...future, position: " ", piles: 1 },
    "a position with no order": { ...future, future: undefined },
    "a stock that is not the future's": {
      ...future,
      position: `${future.position}; stock ${swapped(futureStock).join(" ")}`,
    },
    "a position beside a deal": { ...future, deal: "1" },
    "a deal with a future": { ...lost, future: "1" },
    ...oddValues(),
  },
  unchecked: {
    "an unknown verdict": { ...lost, verdict: "unknown" },
    "a loss with no proof": { ...bare, proof: null },
    "a best score with no proof": { ...lost, proof: undefined },
    "a win with no moves": { ...won, moves: undefined },
    "a proof where held cards return": { ...bare, rules: "hand" },
    "a held card that may return": lossFrom("KH / 5C; held 9D", "QD", { rules: "waste", piles: 2 }, own(3)),
    "a best score under aside": { ...lost, rules: "aside" },
  },
};

/** Each field in turn, with values that a loose check might take for the true one. */
function oddValues() {
  const forgeries = {
    from: [(from) => withProof(bare, from, 32), ["29", 28.5, -1, 32, 33, true, [29], undefined]],
    to: [(to) => withProof(bare, 29, to), ["32", 32.5, 53, 29, 1e300, null, undefined]],
    proof: [(proof) => ({ ...bare, proof }), [true, false, 0, "", [29, 32], {}]],
    score: [(score) => withBest(score, bestMoves), ["31", 31.5, null, undefined]],
    best: [(best) => ({ ...lost, best }), [31, false, [], {}]],
    moves: [(moves) => ({ ...won, moves }), ["d", 0, {}, [null], [["d"]], ["d", "TH-01"], ["d", "TH-10"]]],
    piles: [(piles) => ({ ...lost, piles }), ["9", 0, 8.5, 16, true, null]],
    rules: [(rules) => ({ ...lost, rules }), ["Standard", "toString", ["standard"], null]],
    deal: [(deal) => ({ ...lost, deal }), ["+1", "1.0", "\u0661", "18446744073709551617", true, [1]]],
    cards: [(cards) => ({ ...lost, cards }), ["AC", [], {}, false]],
    position: [(position) => ({ ...future, position }), [0, [], "kh"]],
  };
  return Object.fromEntries(
    Object.entries(forgeries).flatMap(([field, [forge, values]]) =>
      values.map((value) => [`${field} as ${JSON.stringify(value)}`, forge(value)]),
    ),
  );
}
