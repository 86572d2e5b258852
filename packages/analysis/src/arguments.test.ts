// Every public function of corner-suite, /wasm and /analysis gives an answer or an InputError, whatever it is handed.
import * as suite from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { describe, expect, test } from "vitest";
import * as analysis from "./index.ts";

const wasm = await createWasmEngine();
const moves = suite.parseMoves("d TH-1 d 6S-2 d 2C-3 d");
const record = { ...suite.createRecord(6, { piles: 4 }), moves };
const game = { rules: "standard", piles: 4, cards: record.cards, moves };
const position = suite.positionOf(game);
const view = suite.viewOf(position);
const hint = analysis.fairHint(view);
const lost = {
  cards: record.cards,
  moves: [...moves, ..."3C-4 d 8H-5 d JS-6 d 4H-7 d 5C-2 d 4D-2 d KC-8 d 4S-9 d".split(" ")],
};
const choice = { rules: "standard", piles: 9 };
const bounds = { budget: 100, layouts: 10, precision: 0.5 };
const batch = {
  deals: { from: 1, count: 1 },
  player: "greedy",
  piles: 4,
  seed: 1,
  budget: 9,
  position: view,
  drawFirst: false,
};

/** Arguments that are right. Each in turn is then spoilt, and so is each of its fields. */
const CALLS = {
  applyMove: [position, "3C-4"],
  createRecord: [6, choice],
  dealCards: [6],
  dealPosition: [view, 1],
  formatPosition: [position],
  layoutsWithinReach: [view],
  legalMoves: [position],
  parseCards: [record.cards],
  parseMoves: ["d"],
  parsePosition: ["KH", choice],
  parseRecord: [record],
  playMove: [record, "3C-4"],
  positionOf: [game],
  rankOf: ["TH"],
  redo: [record],
  restart: [record],
  scoreOf: [position],
  snapshotOf: [position],
  statusOf: [position],
  stringifyRecord: [record],
  suitOf: ["TH"],
  undo: [record],
  verify: [{ ...game, ...wasm.solve(game, { prove: true }) }],
  viewOf: [position],
  advise: [wasm, view, { precision: 0.5 }],
  canStillWin: [wasm, game, { budget: 100 }],
  dailyDeal: ["2026-12-25", { ...choice, layouts: 1, skip: 0 }],
  describeHint: [hint],
  describeOdds: [hint.after],
  describeOutlook: [{ verdict: "unknown" }],
  describeReview: [analysis.reviewGame(wasm, lost)],
  drawOdds: [view],
  fairHint: [view, { layouts: 10 }],
  findDeal: [{ ...choice, grade: "easy", seed: 1, layouts: 1, skip: 0 }],
  gradeDeal: [game],
  hasDealTable: [choice],
  localDate: [new Date(0)],
  planSteps: [view, hint.moves],
  reviewGame: [wasm, game, bounds],
  reviewTurns: [wasm, game, bounds],
  reviewTurnsInSteps: [wasm, game, bounds],
  runMoves: [{ ...position, drawn: null }, "2C", 4, { layouts: 10 }],
  shortSolution: [wasm, game, bounds],
  tableDailyDeal: ["2026-12-25"],
  tableDeal: ["easy", 0],
  winChance: [wasm, view, { precision: 0.5 }],
};

const ENGINE_CALLS = {
  deal: [6],
  play: [game],
  perft: [game, 1],
  solve: [position, { budget: 100 }],
  choose: [view, "greedy", { seed: 1 }],
  runBatch: [batch],
};

const JUNK = [undefined, null, Number.NaN, 5, "10D", [], [null], {}, Symbol("junk")];

function* spoilt(value, depth) {
  yield* JUNK;
  if (depth === 0 || typeof value !== "object" || value === null || value === wasm) return;
  for (const field of Object.keys(value).slice(0, Array.isArray(value) ? 1 : undefined)) {
    for (const junk of spoilt(value[field], depth - 1))
      yield Array.isArray(value) ? value.with(0, junk) : { ...value, [field]: junk };
  }
}

function expectAnswerOrRefusal(call, args) {
  call(...args);
  for (const [at, arg] of args.entries()) {
    for (const junk of spoilt(arg, 2)) {
      let answer: unknown;
      try {
        answer = call(...args.with(at, junk));
        answer?.next?.();
      } catch (error) {
        if (error instanceof suite.InputError) continue;
        throw new Error(`Argument ${at + 1} was ${JSON.stringify(junk)}`, { cause: error });
      }
      // A claim that is refuted or unchecked quotes what was wrong with it.
      if (call !== suite.verify) expect(JSON.stringify(answer)).not.toMatch(/undefined|NaN|\[object/);
    }
  }
}

const functions = { ...suite, ...analysis };

test("every function is tried", () => {
  const names = Object.keys(functions).filter((name) => /^[a-z]/.test(name) && typeof functions[name] === "function");
  expect(Object.keys(CALLS).sort()).toEqual(names.sort());
});

test.each(Object.entries(CALLS))("%s", (name, args) => expectAnswerOrRefusal(functions[name], args));

describe.each([suite.referenceEngine, wasm])("the $name engine", (engine) => {
  test.each(Object.entries(ENGINE_CALLS))("%s", (name, args) => expectAnswerOrRefusal(engine[name], args));

  test.each([
    ["solve", [{ cards: game.cards, rule: "hand" }], 'Write "rules"'],
    ["solve", [game, { budjet: 5 }], 'Write "budget"'],
    ["solve", [{ cards: game.cards }, { rules: "hand" }], "belongs in the game"],
    ["choose", [game, "random", { Seed: 5 }], 'Write "seed"'],
    ["runBatch", [{ deals: batch.deals, moves }], 'no "moves"'],
    ["runBatch", [{ deals: batch.deals, players: "greedy" }], 'Write "player"'],
  ])("%s refuses a slip: %$", (name, args, cure) => {
    expect(() => engine[name](...args)).toThrow(cure);
  });

  test("takes a record, and fields of the caller's own", () => {
    expect(engine.play({ ...record, note: "mine" })).toEqual(engine.play(game));
  });
});

test.each([
  ["fairHint", [{ ...view, drawn: "10D" }], '"10D", in drawn, is not a card'],
  ["fairHint", [{ ...view, drawn: "TH" }], "TH comes twice"],
  ["fairHint", [{ ...view, unseen: undefined }], "unseen is a list of cards"],
  ["fairHint", [view, { layout: 5 }], 'Write "layouts"'],
  ["runMoves", [position, "XX", 1], '"XX" is not a card'],
  ["findDeal", [{ difficulty: "hard" }], 'Write "grade"'],
  ["gradeDeal", [{ cards: game.cards, pile: 12 }], 'Write "piles"'],
  ["reviewGame", [Promise.resolve(wasm), game], "Await it"],
  ["advise", [wasm, view, { precision: 2 }], "such as 0.02"],
  ["describeHint", [null], "not an answer of fairHint"],
])("%s names the cause: %$", (name, args, cause) => {
  expect(() => functions[name](...args)).toThrow(cause);
});

test("rules given by name are those rules", () => {
  const loose = { ...view, drawn: null, piles: [["TH"], ["6S"], ["2C"], ["3C"]] };
  expect(analysis.fairHint({ ...loose, rules: "standard" })).toEqual(analysis.fairHint(loose));
  expect(analysis.fairHint(loose).moves).toEqual(["2C-4", "d"]);
});
