import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { anyGame, errorOf } from "../test/games.ts";
import {
  createRecord,
  dealCards,
  dealPosition,
  formatPosition,
  parsePosition,
  parseRecord,
  playMove,
  positionOf,
  redo,
  restart,
  stringifyRecord,
  undo,
} from "./index.ts";

const play = (record, moves) => moves.reduce(playMove, record);

describe("a record", () => {
  it("passes through the same positions on undo and redo, and restarts with the same cards", () => {
    fc.assert(
      fc.property(anyGame, (game) => {
        const records = [createRecord(game.cards, game)];
        for (const move of game.moves.slice(0, 40)) records.push(playMove(records.at(-1), move));
        let record = records.at(-1);
        for (const earlier of records.toReversed()) {
          expect(positionOf(record)).toEqual(positionOf(earlier));
          record = undo(record);
        }
        for (const later of records) {
          expect(positionOf(record)).toEqual(positionOf(later));
          record = redo(record);
        }
        expect(record).toEqual(records.at(-1));
        expect(restart(record)).toEqual(records[0]);
      }),
      { seed: 2, numRuns: 8 },
    );
  });

  it("forgets the undone moves when another is played", () => {
    const record = playMove(undo(play(createRecord(1), ["d", "8D-1"])), "8D-2");
    expect(redo(record)).toMatchObject({ moves: ["d", "8D-2"], undone: [] });
  });
});

describe("a saved game", () => {
  const frozen = readFileSync(new URL("../test/fixtures/saved-game-v1.json", import.meta.url), "utf8");
  const changed = (fields) => ({ ...JSON.parse(frozen), ...fields });

  it("of version 1 opens whole", () => {
    const record = parseRecord(frozen);
    expect(record).toMatchObject({ rules: "waste", piles: 7, deal: "1", cards: dealCards(1) });
    expect([record.moves, record.undone]).toEqual([
      ["d", "8D-1", "d"],
      ["TS-2", "d"],
    ]);
    expect(parseRecord(`\ufeff${stringifyRecord(record)}\r\n`)).toEqual(record);
  });

  it("needs no deal number", () => {
    const record = play(createRecord(dealCards(1).reverse()), ["d"]);
    expect(parseRecord(stringifyRecord(record))).toEqual(record);
  });

  it.each([
    ["newer-record", "format version 3", changed({ version: 3 })],
    ["bad-record", "not valid JSON", frozen.slice(0, 80)],
    ["bad-record", "not a saved game", "null"],
    ["bad-record", "not those of its deal", changed({ deal: "2" })],
    ["bad-record", "Move 4 of the saved game is not legal", changed({ undone: ["d"] })],
    ["bad-record", "not a list of moves", changed({ moves: "d" })],
    ["bad-record", "the limit is 100000", changed({ moves: new Array(100_001).fill("d") })],
  ])("is refused with %s: %s", (code, sentence, saved) => {
    expect(errorOf(() => parseRecord(saved))).toMatchObject({ code, message: expect.stringContaining(sentence) });
  });
});

describe("a record with a start or a goal", () => {
  const start = "KH QS / - / 9S; drawn JD";

  it("begins with that deal of the position, or with the position's own stock", () => {
    const future = dealPosition(parsePosition(start), 7);
    const [numbered, typed] = [createRecord(7, { start }), createRecord(1, { start: formatPosition(future) })];
    for (const record of [numbered, typed]) {
      expect(positionOf(restart(playMove(record, "JD-1")))).toEqual(future);
      expect(parseRecord(stringifyRecord(record))).toEqual(record);
    }
    expect([numbered.deal, typed.deal]).toEqual(["7", undefined]);
  });

  it("is of version 2, which opens whole, while a plain game stays of version 1", () => {
    const frozen = readFileSync(new URL("../test/fixtures/saved-game-v2.json", import.meta.url), "utf8");
    const record = undo(play(createRecord(7, { rules: "hand", piles: 7, start, goal: 20 }), ["JD-1", "d"]));
    expect(parseRecord(frozen)).toEqual(record);
    expect(stringifyRecord(record)).toBe(frozen);
    expect([createRecord(7, { goal: 9 }).version, createRecord(7).version]).toEqual([2, 1]);
  });

  it.each([
    ["bad-goal", "from 1 to 52, not 53", { goal: 53 }],
    ["bad-goal", "With 3 placed at the start, a goal is a whole number from 4", { start, goal: 3 }],
    ["bad-position", "does not build down", { start: "KH 2S" }],
  ])("is refused with %s: %s", (code, sentence, fields) => {
    const error = errorOf(() => parseRecord({ ...createRecord(7), version: 2, ...fields }));
    expect(error).toMatchObject({ code, message: expect.stringContaining(sentence) });
  });
});
