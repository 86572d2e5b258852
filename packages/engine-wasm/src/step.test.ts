import {
  applyMove,
  dealCards,
  legalMoves,
  RULE_SET_NAMES,
  rankOf,
  referenceEngine,
  statusOf,
} from "@corner-suite/engine";
import { deckIndexOf } from "@corner-suite/engine/cards";
import { expect, it } from "vitest";
import { laidOut, randomBelow } from "../test/any-position.ts";
import { bytesOf, createHost, recordOf } from "../test/file-host.ts";

const host = createHost();
const [RESET, WAIT] = [-1, -2];
const RANKS = Array.from({ length: 13 }, (_, index) => index + 1);

/** Calls `step`, or `resume` and `save`, and gives what they say of each game. */
function step(start, records, deals, actions, reward, resumes) {
  const count = actions.length;
  const orders = [...bytesOf(BigInt64Array.from(deals, BigInt)), ...bytesOf(Int32Array.from(actions))];
  if (resumes) new Uint8Array(host.exports.memory.buffer).set(orders, host.exports.save() + 72 * (1 + count));
  else host.write(recordOf(start), ...records, orders);
  const answer = resumes ? host.exports.resume() : host.exports.step(count, reward);
  if (resumes) host.exports.save();
  const [length, actionCount] = host.read(answer, 2, Int32Array);
  const bytes = answer + 8 + 4 * count;
  return actions.map((_, game) => ({
    record: host.readRequest(72 * (1 + game), 72),
    reward: host.read(answer + 8 + 4 * game, 1, Float32Array)[0],
    status: ["playing", "won", "lost"][host.read(bytes + game, 1)],
    score: host.read(bytes + count + game, 1)[0],
    refused: host.read(bytes + 2 * count + game, 1)[0],
    observation: host.read(bytes + 3 * count + length * game, length).join(),
    mask: host.read(bytes + (3 + length) * count + actionCount * game, actionCount).join(""),
  }));
}

const hasHeldPlays = ({ rules }) => rules.unplayable === "waste" || rules.unplayable === "hand";
const actionCountOf = (position) => 1 + position.rules.piles * (1 + position.rules.piles + 13 * hasHeldPlays(position));
const scoreOf = ({ piles }) => piles.flat().length;

/** The move of each legal action. The newest held card of a rank is listed last, and so stands. */
function movesByAction(position) {
  const { piles, drawn } = position;
  const actionOf = (card, pile) => {
    const from = piles.findIndex((cards) => cards.includes(card));
    return piles.length * (card === drawn ? 0 : from >= 0 ? 1 + from : piles.length + rankOf(card)) + Number(pile);
  };
  return new Map(legalMoves(position).map((move) => [move === "d" ? 0 : actionOf(...move.split("-")), move]));
}

function reportOf(position, reward = 0, refused = 0) {
  const { rules, piles, drawn, held, stock } = position;
  const rank = (card) => (card ? rankOf(card) : 0);
  const counts = (cards) => RANKS.map((wanted) => cards.filter((card) => rankOf(card) === wanted).length);
  const observation = [
    piles.map((pile) => rank(pile.at(-1))),
    piles.map((pile) => rank(pile[0])),
    rank(drawn),
    counts(stock),
    hasHeldPlays(position) ? counts(held) : [],
    rules.unplayable === "waste" ? Array.from({ length: 52 }, (_, depth) => rank(held.at(-1 - depth))) : [],
  ];
  const moves = movesByAction(position);
  return {
    record: recordOf(position),
    reward,
    status: statusOf(position),
    score: scoreOf(position),
    refused,
    observation: observation.flat().join(),
    mask: Array.from({ length: actionCountOf(position) }, (_, action) => +moves.has(action)).join(""),
  };
}

it("steps games under every rule set as the reference's rules do", () => {
  const random = randomBelow(1);
  const seen = new Set();
  const cases = RULE_SET_NAMES.flatMap((rules) => [
    [rules, 3, 0, 0],
    [rules, 7, 30, 0],
    [rules, 15, 51, 1],
  ]);
  for (const [rules, piles, most, reward] of cases) {
    const start = laidOut(random, { rules, piles, most });
    const pointsOf = (position) => (reward === 0 ? scoreOf(position) : +(statusOf(position) === "won"));
    let games = [null, null, null];
    for (let round = 0; round < 40; round++) {
      const deals = games.map(() => random(2 ** 30) * 2 ** 23);
      const actions = games.map((game) => {
        const legal = game ? [...movesByAction(game).keys()] : [];
        if (game && random(8) === 0) return random(2) ? WAIT : random(actionCountOf(game));
        return legal.length === 0 ? RESET : legal[random(2) * random(legal.length)];
      });
      const records = games.map((game) => (game ? recordOf(game) : new Array(72).fill(255)));
      const expected = [];
      games = games.map((game, index) => {
        const move = game && movesByAction(game).get(actions[index]);
        let next = move ? applyMove(game, move) : game;
        if (actions[index] === RESET)
          next = { ...start, stock: dealCards(deals[index]).filter((card) => start.stock.includes(card)) };
        expected.push(reportOf(next, move ? pointsOf(next) - pointsOf(game) : 0, +(actions[index] >= 0 && !move)));
        return next;
      });
      expect(step(start, records, deals, actions, reward, round % 4 > 0)).toEqual(expected);
      for (const { status, refused } of expected) seen.add(status).add(refused);
    }
  }
  expect(seen).toEqual(new Set(["playing", "won", "lost", 0, 1]));
});

it("changes no game when one of them has a bad action", () => {
  const start = laidOut(randomBelow(1), { rules: "standard", piles: 9, most: 0 });
  const record = recordOf(start);
  host.write(record, record, record, new Array(16).fill(0), bytesOf(Int32Array.of(0, 91)));
  expect(host.exports.step(2, 0)).toBe(-17);
  expect(host.readRequest(72, 72)).toEqual(record);

  host.write(record, record, record, new Array(16).fill(0), bytesOf(Int32Array.of(WAIT, WAIT)));
  host.exports.step(2, 0);
  new Int32Array(host.exports.memory.buffer, host.exports.save() + 3 * 72 + 16).set([0, 91]);
  expect(host.exports.resume()).toBe(-17);
  host.exports.save();
  expect(host.readRequest(72, 72)).toEqual(record);
});

it("gives the turns of many games as actions, and where they lead", () => {
  const random = randomBelow(2);
  for (const rules of ["standard", "waste", "strict-aside"]) {
    const games = [0, 20, 40].map((most) => laidOut(random, { rules, piles: 8, most }));
    for (const [index, player] of ["random", "greedy", "expert"].entries()) {
      host.write(recordOf(games[0]), ...games.map(recordOf), new Array(24).fill(0));
      const answer = host.exports.turns(3, 1 + index);
      const lengths = host.read(answer + 3 * 80, 3, Int32Array);
      const actions = host.read(answer + 3 * 84, lengths[0] + lengths[1] + lengths[2], Uint16Array);
      for (const [row, game] of games.entries()) {
        const end = referenceEngine.choose(game, player).reduce((position, move) => {
          expect(movesByAction(position).get(actions.shift())).toBe(move);
          return applyMove(position, move);
        }, game);
        expect(host.read(answer + 72 * row, 72)).toEqual(recordOf(end));
      }
      expect(actions).toEqual([]);
    }
  }
});

it("lists numbered deals", () => {
  host.write(recordOf(laidOut(randomBelow(1), { rules: "standard", piles: 9, most: 0 })));
  expect(host.read(host.exports.deals(5n, 3), 3 * 52)).toEqual([5, 6, 7].flatMap(dealCards).map(deckIndexOf));
});
