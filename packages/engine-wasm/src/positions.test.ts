import {
  applyMove,
  dealCards,
  dealPosition,
  formatPosition,
  parsePosition,
  RULE_SET_NAMES,
  referenceEngine,
  statusOf,
  viewOf,
} from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { errorOf } from "../../engine/test/games.ts";
import { laidOut, randomBelow } from "../test/any-position.ts";
import { createWasmEngine } from "./index.ts";

const wasm = await createWasmEngine();

/** Every third has a card drawn, which may fit nowhere. */
function positions(rules, count, seed) {
  const random = randomBelow(seed + RULE_SET_NAMES.indexOf(rules));
  return Array.from({ length: count }, (_, index) => {
    const position = laidOut(random, { rules });
    return index % 3 === 2 ? { ...position, drawn: position.stock.shift() ?? null } : position;
  });
}

function expectSame(position, ask) {
  expect(ask(wasm), `${position.rules.piles} piles: ${formatPosition(position)}`).toEqual(ask(referenceEngine));
}

describe.each(RULE_SET_NAMES)("from positions that play need not reach, the engines agree under %s", (rules) => {
  it("on the table, its moves and the players' turns", () => {
    for (const position of positions(rules, 24, 100)) {
      expectSame(position, (engine) => [
        engine.play(position),
        engine.perft(position, 2),
        engine.choose(position, "random", { seed: 5 }),
        engine.choose(viewOf(position), "greedy"),
        engine.choose(viewOf(position), "expert"),
      ]);
    }
  });

  it("on a game that has one as its start", () => {
    for (const position of positions(rules, 6, 300)) {
      const moves = referenceEngine.play(position).legal.slice(0, 1);
      const game = { rules, piles: position.rules.piles, cards: dealCards(3), start: formatPosition(viewOf(position)) };
      expectSame(position, (engine) => engine.play({ ...game, moves }));
    }
  });

  it("on verdicts, and each win can be played", () => {
    const verdicts = new Set();
    for (const position of positions(rules, 60, 200)) {
      const { verdict, moves } = wasm.solve(position, { budget: 20_000 });
      verdicts.add(verdict);
      if (verdict === "winnable")
        expect(statusOf(moves.reduce(applyMove, dealtAsIs(position))), formatPosition(position)).toBe("won");
      else if (verdict === "unwinnable")
        expect(referenceEngine.solve(position, { budget: 500 }).verdict, formatPosition(position)).not.toBe("winnable");
    }
    expect([...verdicts]).toEqual(expect.arrayContaining(["winnable", "unwinnable"]));
  });

  it("on batches, with every option", () => {
    for (const [index, position] of positions(rules, 8, 300).entries()) {
      const drawFirst = index % 2 === 0 && position.drawn === null && position.stock.length > 0;
      const batch = { position, drawFirst, deals: { from: 2 ** (7 * index), count: 2 }, seed: index };
      for (const player of ["random", "greedy", "expert"])
        expectSame(position, (engine) => engine.runBatch({ ...batch, player, winsOnly: index % 4 === 1 }));
    }
  });

  it("and a batch gives what its deals give one by one", () => {
    for (const position of positions(rules, 9, 400)) {
      const batch = { position, deals: { from: 7, count: 20 }, budget: 300 };
      const alone = Array.from({ length: 20 }, (_, index) => wasm.solve(dealPosition(position, 7 + index), batch));
      const { outcomes } = wasm.runBatch(batch);
      expect([...outcomes]).toEqual(alone.map(({ verdict }) => ["unwinnable", "winnable", "unknown"].indexOf(verdict)));
    }
  });
});

/** The position as the engines read it: a drawn card that fits nowhere may have become a held one. */
function dealtAsIs(position) {
  const { drawn, held } = referenceEngine.play(position);
  return { ...position, drawn, held };
}

it.each(["standard", "aside", "strict"])("winsOnly changes no outcome under %s, over several calls", (rules) => {
  const position = parsePosition("KH QS JD TD 9C / KS QH JH / 7C 6D 5C 4C / 5S 4S 3S / 2H", { rules, piles: 10 });
  const batch = { position, player: "greedy", deals: { from: 1, count: 2500 } };
  const played = wasm.runBatch(batch);
  expect(wasm.runBatch({ ...batch, winsOnly: true })).toEqual({ ...played, scores: new Uint8Array(2500) });
});

it("refuses what the reference refuses, in its words", () => {
  const view = parsePosition("KH QS / 7C; drawn 6D");
  const position = dealPosition(view, 1);
  const deals = { from: 1, count: 1 };
  const mistakes = [
    (engine) => engine.solve(view),
    (engine) => engine.play({ ...position, stock: position.stock.slice(1) }),
    (engine) => engine.perft({ ...position, piles: [["QS", "KH"], ["7C"]] }, 1),
    (engine) => engine.choose({ ...view, held: ["KH"] }, "expert"),
    (engine) => engine.play(null),
    (engine) => engine.solve({ cards: dealCards(1), rule: "hand" }),
    (engine) => engine.solve({ cards: dealCards(1) }, { rules: "hand" }),
    (engine) => engine.choose(view, "random", { Seed: 1 }),
    (engine) => engine.runBatch({ position, deals, drawFirst: true }),
    (engine) => engine.runBatch({ position, deals: [dealCards(1)] }),
  ];
  for (const mistake of mistakes) {
    const error = errorOf(() => mistake(wasm));
    expect(error).toMatchObject({ name: "InputError" });
    expect(error).toEqual(errorOf(() => mistake(referenceEngine)));
  }
});
