import { dealCards, OUTCOMES } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emptyTotals, mergeTotals } from "../counting/totals.ts";
import { ByteWriter } from "../writing/bytes.ts";
import { headerOf, putRows } from "../writing/rows.ts";
import { playChunk } from "./chunk.ts";

const engine = await createWasmEngine();
const textOf = (bytes) => Buffer.from(bytes).toString();
const solver = { rules: "standard", piles: 11, player: "solver", budget: 60, seed: null };
const greedy = { ...solver, player: "greedy", budget: null };
const random = { ...greedy, player: "random", seed: 7 };

function chunkOf(start, count, settings) {
  return { start, deals: { from: 1 + start, count }, settings, wantsRows: true };
}

describe("a chunk", () => {
  it("gives the same totals and rows wherever the deals are cut, the random player's included", () => {
    const settings = [solver, greedy, random];
    const whole = playChunk(chunkOf(0, 400, settings), engine);
    expect(whole.totals.settings[0].unknown).toBeGreaterThan(0);
    const property = fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 399 })), (cuts) => {
      const starts = [0, ...cuts.sort((a, b) => a - b)];
      const parts = starts.map((start, i) =>
        playChunk(chunkOf(start, (starts[i + 1] ?? 400) - start, settings), engine),
      );
      const totals = parts.map((part) => part.totals).reduce(mergeTotals, emptyTotals(settings));
      expect({ ...totals, threadSeconds: null }).toEqual({ ...whole.totals, threadSeconds: null });
      expect(parts.map((part) => textOf(part.rows)).join("")).toBe(textOf(whole.rows));
    });
    fc.assert(property, { seed: 1, numRuns: 6 });
  });

  it("counts what the engine returned, over more than one batch", () => {
    const count = 10_000;
    const setting = { ...solver, piles: 9 };
    const batch = engine.runBatch({ piles: 9, budget: 60, deals: { from: 1, count } });
    const deals = Array.from(batch.outcomes, (outcome, index) => ({
      index,
      result: OUTCOMES[outcome],
      states: batch.states[index],
    }));
    const having = (result, among = deals) => among.filter((deal) => deal.result === result);
    const { totals, rows } = playChunk(chunkOf(0, count, [setting]), engine);
    const [own] = totals.settings;
    expect([own.won, own.lost, own.unknown]).toEqual(["won", "lost", "unknown"].map((result) => having(result).length));
    expect(own.undecided).toEqual(
      having("unknown")
        .slice(0, 100)
        .map(({ index }) => index),
    );
    expect(own.hardest).toEqual(
      deals
        .toSorted((a, b) => b.states - a.states)
        .slice(0, 10)
        .map(({ index, states }) => ({ index, difficulty: states })),
    );
    expect(own.dealsByEffort[6]).toBe(deals.filter(({ states }) => states >= 32 && states < 64).length);
    expect(own.dealsByPilesNeeded[10]).toBe(batch.pilesNeeded.filter((piles) => piles === 10).length);
    expect(own.milestones).toHaveLength(31);
    for (const milestone of own.milestones)
      expect(milestone.won).toBe(having("won", deals.slice(0, milestone.deals)).length);
    expect(textOf(rows)).toBe(deals.map(({ index, result, states }) => `${index + 1},${result},,${states}\n`).join(""));
  });

  it("has room for the order of cards that needs the most piles", () => {
    const odd = (card) => "A3579JK".includes(card[0]);
    const cards = dealCards(1).sort((a, b) => odd(b) - odd(a));
    const { totals } = playChunk({ start: 0, deals: [cards.join(" ")], settings: [solver], wantsRows: false }, engine);
    expect(totals.settings[0].dealsByPilesNeeded.at(-1)).toBe(1);
  });
});

describe("the rows", () => {
  const batch = { outcomes: Uint8Array.of(1, 0), scores: Uint8Array.of(52, 0), states: Uint32Array.of(0, 2 ** 32 - 1) };

  const rowsOf = (deals, settings) => {
    const writer = new ByteWriter();
    putRows(
      writer,
      settings.map((setting) => ({ setting, deals, batch })),
    );
    return textOf(writer.written());
  };

  it("spell every deal number exactly", () => {
    const property = fc.property(fc.integer({ min: 0, max: Number.MAX_SAFE_INTEGER - 1 }), (from) => {
      expect(rowsOf({ from, count: 2 }, [solver])).toBe(`${from},won,,0\n${from + 1},lost,,4294967295\n`);
    });
    fc.assert(property, { seed: 1, examples: [[0], [9], [10 ** 15 - 1], [Number.MAX_SAFE_INTEGER - 1]] });
  });

  it("name the setting in a sweep, and keep a player's name from becoming a formula", () => {
    const settings = [solver, { ...greedy, player: '=é,"x".js' }];
    const [header, first, second] = (textOf(headerOf(settings)) + rowsOf([6], settings)).split("\n");
    expect(header).toBe("deal,result,score,states,rules,piles,player");
    expect(first).toBe("6,won,,0,standard,11,solver");
    expect(second).toBe(`6,won,52,,standard,11,"'=é,""x"".js"`);
  });
});
