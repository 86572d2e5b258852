import { referenceEngine } from "@corner-suite/engine";
import { answerRequest } from "@corner-suite/protocol/answer";
import { describe, expect, it } from "vitest";
import { modelEngine, modelWith } from "../test/model-engine.ts";
import { faultOf } from "./judge.ts";
import { formatReport } from "./reports/format.ts";
import { runConformance } from "./run.ts";
import { loadVectors } from "./vectors.ts";

/** The model, which has rules of its own, started on a table that `change` may misread. */
function fromPositions(change = (table) => table) {
  return modelWith({
    replay(start) {
      if (start.cards) return super.replay(start);
      const { rules, ...table } = change(start);
      return { ...super.start({ rules: rules.name, piles: 0 }), ...table };
    },
  });
}

const catches = (file, engine) =>
  loadVectors([file]).some((vector) => faultOf(vector, answerRequest(engine, vector.request)));

describe("positions", () => {
  it("have vectors that an engine of another make passes", () => {
    expect(catches("optional/positions", fromPositions())).toBe(false);
  });

  it.each([
    ["forgets the drawn card", (table) => ({ ...table, drawn: null })],
    ["forgets the held cards", (table) => ({ ...table, held: [] })],
    ["reads the held cards newest first", (table) => ({ ...table, held: table.held.toReversed() })],
    ["reads a pile from its top", (table) => ({ ...table, piles: table.piles.map((pile) => pile.toReversed()) })],
    ["closes up empty piles", (table) => ({ ...table, piles: table.piles.toSorted((a, b) => !a.length - !b.length) })],
    ["draws from the end of the stock", (table) => ({ ...table, stock: table.stock.toReversed() })],
  ])("have a vector for an engine that %s", (_, change) => {
    expect(catches("optional/positions", fromPositions(change))).toBe(true);
  });

  it("are fuzzed, and a failure is shrunk to a few cards", async () => {
    const isOutOfReach = ({ held, piles }) => held.length > 1 && piles.some((pile) => pile.length > 1);
    const engine = fromPositions((table) =>
      isOutOfReach(table) ? { ...table, held: table.held.toReversed() } : table,
    );
    const [{ vector }] = (await runConformance(engine, { suite: false, fuzz: 30, rules: ["waste"] })).failures;
    expect(vector.request).toMatchObject({
      piles: 1,
      moves: [],
      cards: { length: 48 },
      position: { held: { length: 2 } },
    });
    expect(faultOf(vector, answerRequest(referenceEngine, vector.request))).toBeNull();
  });
});

describe("batches", () => {
  const withBatch = (change) => ({
    ...referenceEngine,
    runBatch: (batch) => change(batch, referenceEngine.runBatch),
  });
  const run = (engine) => runConformance(engine, { ops: ["batch"], rules: ["strict"] });

  it.each([
    [
      "starts a deal late",
      (batch, play) => play({ ...batch, deals: { ...batch.deals, from: batch.deals.from - 1 } }),
      "be won, but",
    ],
    ["ignores the position", ({ position, ...batch }, play) => play(batch), "be won, but"],
    [
      "plays a deal too many",
      (batch, play) => play({ ...batch, deals: { from: 1, count: batch.deals.count + 1 } }),
      "for each deal",
    ],
    [
      "scores every game 52",
      (batch, play) => ({ ...play(batch), scores: Array(batch.deals.count).fill(52) }),
      "disagree",
    ],
  ])("fail for an engine that %s", async (_, change, problem) => {
    expect((await run(withBatch(change))).failures[0].problem).toContain(problem);
  });

  it("may serve only the solver", async () => {
    const report = await run(withBatch((batch, play) => play(batch.player === "solver" ? batch : null)));
    expect(report).toMatchObject({ ok: true, skipped: 1 });
  });
});

it("an engine that knows only whole games passes with nothing skipped", async () => {
  const report = await runConformance(modelEngine, { rules: ["strict"], fuzz: 3 });
  expect(report).toMatchObject({ ok: true, skipped: 0 });
  expect(formatReport(report)).toContain("not claimed in hello: positions, batch and prove");
});
