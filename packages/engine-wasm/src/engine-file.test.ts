import { applyMove, dealCards, positionOf, referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { laidOut, randomBelow } from "../test/any-position.ts";
import { bytesOf, createHost, engineFile, recordOf } from "../test/file-host.ts";

const host = createHost();
const file = host.exports;
const start = recordOf(positionOf({ cards: dealCards(1) }));
const played = recordOf(positionOf({ cards: dealCards(1), moves: ["d", "8D-1", "d", "TS-2"] }));
const changed = (record, changes) => Object.assign([...record], changes);
const stepRequest = (game, deal, action) =>
  [start, game, bytesOf(BigInt64Array.of(deal)), bytesOf(Int32Array.of(action))].flat();

it("has no imports, and exports only what is promised", () => {
  expect(WebAssembly.Module.imports(engineFile)).toEqual([]);
  const arities = Object.fromEntries(Object.entries(file).map(([name, value]) => [name, value.length]));
  expect(arities).toStrictEqual({
    memory: undefined,
    version: 0,
    reserve: 1,
    deal: 1,
    deals: 2,
    play: 1,
    perft: 2,
    solve: 2,
    prove: 2,
    choose: 3,
    batch: 6,
    step: 2,
    resume: 0,
    save: 0,
    turns: 2,
  });
  expect(file.version()).toBe(2);
});

it("reads and writes a position of version 1, whose bytes are frozen", () => {
  // waste, two piles: 2C AC / 2D; held 3C; drawn AD
  const rest = Array.from({ length: 43 }, (_, index) => 9 + index);
  const sample = [4, 0, 5, 8, 1, 2, 3, 6, 7, ...rest, 2, 2, 1, 1, 2, 1, ...new Array(14).fill(0)];
  host.write(sample, [1, 1, 255, 255, 0, 8]);
  const answer = file.play(3);
  expect(host.read(answer, 4, Int32Array)).toEqual([2, 6, 0, 4]);
  const reached = [4, 0, 5, 1, 8, 2, 3, 6, 7, ...rest, 2, 2, 2, 0, 2, 2, ...new Array(14).fill(0)];
  expect(host.read(answer + 16, 72)).toEqual(reached);
  expect(host.read(answer + 88, 3, Uint16Array)).toEqual([1, 0, 65535]);
});

it("plays the expert by the reference's weights, with no loader", () => {
  host.write(start);
  const { scores } = referenceEngine.runBatch({ player: "expert", deals: { from: 1, count: 12 } });
  expect(host.read(file.batch(3, 1n, 12, 0, 0n, 0) + 5 * 12, 12)).toEqual([...scores]);
});

it("fails before there is a request", () => {
  expect(createHost().exports.play(0)).toBe(-1);
});

it.each([
  [-1, "a short position", start.slice(1), () => file.deal(1n)],
  [-1, "too few moves", start, () => file.solve(2 ** 31 - 1, 0)],
  [-1, "too few deals", start, () => file.batch(0, 0n, 1, 0, 0n, 8)],
  [-1, "too few games", start, () => file.step(1, 0)],
  [-2, "a request of 2 GB", start, () => file.reserve(2 ** 31 - 1)],
  [-3, "rule set 8", changed(start, { 52: 8 }), () => file.play(0)],
  [-3, "games of two rule sets", stepRequest(changed(start, { 52: 1 }), 0n, 0), () => file.step(1, 0)],
  [-4, "no piles", changed(start, { 53: 0 }), () => file.play(0)],
  [-4, "sixteen piles", changed(start, { 53: 16 }), () => file.play(0)],
  [-5, "a card twice", changed(start, { 0: start[1] }), () => file.play(0)],
  [-5, "a card that is 64 too high", changed(start, { 0: start[0] + 64 }), () => file.play(0)],
  [-5, "a listed deal of one card", [...start, ...new Array(52).fill(7)], () => file.batch(0, 0n, 1, 0, 0n, 8)],
  [-6, "two drawn cards", changed(start, { 55: 2 }), () => file.play(0)],
  [-6, "a tenth pile of nine", changed(start, { 65: 1 }), () => file.play(0)],
  [-6, "53 held cards", changed(start, { 52: 3, 54: 53 }), () => file.play(0)],
  [-7, "a ten on an eight", changed(start, { 56: 2 }), () => file.play(0)],
  [-8, "a held card under standard", changed(start, { 54: 1 }), () => file.play(0)],
  [-9, "two draws in a row", [...start, 255, 255, 255, 255], () => file.perft(2, 1)],
  [-9, "a move of card 52", [...start, 0, 52], () => file.choose(1, 1, 0n)],
  [-10, "deal 2^53", start, () => file.deal(2n ** 53n)],
  [-10, "a range past the last deal", start, () => file.batch(0, 2n ** 53n - 1n, 2, 0, 0n, 0)],
  [-10, "a reset to deal -1", stepRequest(start, -1n, -1), () => file.step(1, 0)],
  [-11, "a negative length", start, () => file.reserve(-1)],
  [-11, "negative moves", start, () => file.play(-1)],
  [-11, "too many deals", start, () => file.batch(0, 0n, 2 ** 20 + 1, 0, 0n, 0)],
  [-12, "player 4", start, () => file.batch(4, 0n, 1, 0, 0n, 0)],
  [-12, "the solver's turn", start, () => file.choose(0, 0, 0n)],
  [-13, "too large a budget", start, () => file.solve(0, 16_000_001)],
  [-14, "a negative seed", start, () => file.choose(0, 1, -1n)],
  [-15, "depth 201", start, () => file.perft(0, 201)],
  [-16, "option 128", start, () => file.batch(0, 0n, 1, 0, 0n, 128)],
  [-16, "the moves of games that are not played", start, () => file.batch(3, 0n, 1, 0, 0n, 4 + 32)],
  [-16, "a batch from a position that does not say so", played, () => file.batch(0, 0n, 1, 0, 0n, 0)],
  [-16, "listed deals of a position", [...played, ...start], () => file.batch(0, 0n, 1, 0, 0n, 9)],
  [-16, "the best scores of a fair player", start, () => file.batch(3, 0n, 1, 0, 0n, 64)],
  [-16, "best scores under aside", changed(start, { 52: 1 }), () => file.batch(0, 0n, 1, 0, 0n, 64)],
  [-16, "reward 2", start, () => file.step(0, 2)],
  [-17, "action 91 of 91", stepRequest(start, 0n, 91), () => file.step(1, 0)],
  [-17, "action -3", stepRequest(start, 0n, -3), () => file.step(1, 0)],
  [-18, "games that another call has replaced", start, () => [file.step(0, 0), file.play(0), file.resume()][2]],
  [-18, "the games of a step that failed", stepRequest(start, 0n, 91), () => [file.step(1, 0), file.save()][1]],
])("gives failure %i for %s", (failure, _, request, call) => {
  host.write(request);
  expect(call()).toBe(failure);
  expect(host.readRequest(0, request.length)).toEqual(request);
});

describe("with damaged requests and wild arguments", () => {
  const random = randomBelow(1);
  const WILD = [-(2 ** 31), -1, 2 ** 20 + 1, 2 ** 31 - 1];
  const small = (limit) => (random(12) === 0 ? WILD[random(WILD.length)] : random(limit));
  const wide = () => (random(12) === 0 ? BigInt(small(2)) << BigInt(random(64)) : BigInt(random(2 ** 30)));
  const budget = () => (random(12) === 0 ? -1 - random(9) : random(300));
  const calls = {
    deal: () => [wide()],
    play: () => [small(3)],
    perft: () => [small(2), small(3)],
    solve: () => [small(2), budget()],
    prove: () => [small(2), budget()],
    choose: () => [small(2), small(5), wide()],
    batch: () => [small(5), wide(), small(3), budget(), wide(), small(129)],
    step: () => [small(2), small(3)],
    deals: () => [wide(), small(3)],
    turns: () => [small(2), small(5)],
  };

  function damagedRequest() {
    const position = laidOut(random);
    const record = recordOf(position.stock.length > 0 && random(2) ? applyMove(position, "d") : position);
    const request = [record, record, bytesOf(BigInt64Array.of(wide())), bytesOf(Int32Array.of(small(40) - 2))].flat();
    if (random(2)) request.splice(72, 4, 255, 255, random(16), random(54));
    for (let left = random(3); left > 0; left--)
      request[[random(156), 52 + random(8)][random(2)]] = random(2 << random(8));
    return random(20) === 0 ? request.slice(0, random(156)) : request;
  }

  it("never traps, and answers as an instance does that has seen nothing else", () => {
    const failures = new Set();
    const answered = new Set();
    for (let round = 0; round < 6000; round++) {
      const request = damagedRequest();
      const name = Object.keys(calls)[random(10)];
      const args = calls[name]();
      const answerOf = ({ write, exports, read }) => {
        write(request);
        const answer = exports[name](...args);
        const lists = { batch: 7 * Number(args[2]), deals: 52 * Number(args[1]), turns: 84 * Number(args[0]) };
        const length = { ...lists, choose: 4, deal: 72, play: 92, prove: 24, solve: 12 }[name] ?? 8;
        return answer < 0 ? answer : read(answer, length);
      };
      const answer = answerOf(host);
      if (answer < 0) failures.add(answer);
      else answered.add(name);
      if (round % 20 === 0) expect(answer, `${name}(${args}) of ${request}`).toEqual(answerOf(createHost()));
    }
    expect(answered.size).toBe(10);
    expect([...failures].sort((a, b) => b - a)).toEqual([-1, ...Array.from({ length: 15 }, (_, index) => -3 - index)]);
  });
});
