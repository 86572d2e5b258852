import { readFileSync } from "node:fs";
import { RULE_SET_NAMES, referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import { answerRequest } from "@corner-suite/protocol/answer";
import Ajv from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { bending, FAULTY_RULES, sourceOf } from "../../test/faulty-rules.ts";
import { FAULTY_SOLVERS } from "../../test/faulty-solvers.ts";
import { modelEngine } from "../../test/model-engine.ts";
import { faultOf } from "../judge.ts";
import { runConformance } from "../run.ts";
import { Dice } from "./dice.ts";
import { steerGame } from "./steer.ts";

const validate = new Ajv().compile(
  JSON.parse(readFileSync(new URL("../../vectors/schema.json", import.meta.url), "utf8")),
);
const fuzz = (engine, options) => runConformance(engine, { suite: false, fuzz: 60, timeoutSeconds: 60, ...options });
const faulty = (misreading) => FAULTY_RULES.find(([, name]) => name === misreading)[2];

describe("steering", () => {
  it.each(RULE_SET_NAMES)("often wins a game of nine piles under %s, by legal moves", (rules) => {
    const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => steerGame(new Dice(seed), { rules, piles: 9 }, 52));
    expect(games.filter((game) => referenceEngine.play(game).status === "won").length).toBeGreaterThanOrEqual(3);
  });
});

describe("fuzzing", () => {
  it("finds the two built-in engines alike, in wins, late positions and dead ends", async () => {
    const report = await fuzz(await createWasmEngine(), { fuzz: 32, seed: 1 });
    expect(report.failures).toEqual([]);
    const [{ games, won, lost, late }] = report.fuzz;
    expect(games).toBe(32);
    expect(won).toBeGreaterThan(6);
    expect(lost).toBeGreaterThan(6);
    expect(late - won).toBeGreaterThan(4);
  });

  it("finds nothing wrong with a plain engine of another make", async () => {
    expect((await fuzz(modelEngine, { fuzz: 8 })).failures).toEqual([]);
  });

  it.each([
    ["puts a king on an ace", 5],
    ["moves runs", 6],
    ["plays any card of the waste", 9],
    ["takes a draw after a loss", 5],
  ])("shrinks a game against an engine that %s, and writes it as a vector", async (misreading, mostMoves) => {
    const engine = faulty(misreading);
    const { vector } = (await fuzz(engine)).failures.at(-1);
    expect(vector.request.moves.length).toBeLessThanOrEqual(mostMoves);
    expect(validate({ version: 1, vectors: [vector] })).toBe(true);
    expect(faultOf(vector, answerRequest(engine, vector.request))).not.toBeNull();
    expect(faultOf(vector, answerRequest(referenceEngine, vector.request))).toBeNull();
  });

  it("finds a fault that only a long pile shows", async () => {
    const engine = bending("legal", (moves, state) => moves.filter((move) => !(sourceOf(state, move)?.length > 10)));
    const { vector, rules } = (await fuzz(engine)).failures.at(-1);
    expect(vector.request.moves.length).toBeLessThan(30);
    expect(rules[0].id).toBe("SHIFT");
  });

  it("finds a fault of the solver", async () => {
    const [, engine] = FAULTY_SOLVERS.find(([name]) => name === "leaves out the last move");
    expect((await fuzz(engine, { ops: ["solve"], rules: ["strict"] })).failures[0].vector.request.op).toBe("solve");
  });

  it("gives the same games for the same seed, and others for another", async () => {
    const engine = faulty("moves runs");
    const [first, again, other] = await Promise.all([3, 3, 4].map((seed) => fuzz(engine, { seed })));
    expect(again).toEqual(first);
    expect(other.failures[0].request).not.toEqual(first.failures[0].request);
  });
});
