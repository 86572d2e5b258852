import { answerRequest } from "@corner-suite/protocol/answer";
import { describe, expect, it } from "vitest";
import { FAULTY_ANSWERS, FAULTY_RULES } from "../test/faulty-rules.ts";
import { FAULTY_SOLVERS } from "../test/faulty-solvers.ts";
import { FAULTY_SUBSETS } from "../test/faulty-subsets.ts";
import { modelEngine } from "../test/model-engine.ts";
import { faultOf } from "./judge.ts";
import { runConformance } from "./run.ts";
import { loadVectors } from "./vectors.ts";

const vectors = loadVectors();
/** A vector that caught one engine often catches the next, so these are tried first. */
const catchers = new Set();

/** The first vector on which an engine gives a wrong answer. An error would only show a slip in the faulty engine. */
function firstCatch(engine, isWanted) {
  const caught = [...catchers, ...vectors].filter(isWanted).find((vector) => {
    const answer = answerRequest(engine, vector.request);
    return !answer.error && faultOf(vector, answer);
  });
  if (caught) catchers.add(caught);
  return caught;
}

describe("the vectors alone", () => {
  it("pass the model that the faulty engines are made from", async () => {
    const report = await runConformance(modelEngine);
    expect(report.failures).toEqual([]);
    expect(report.skipped).toBe(0);
  });

  it.each(FAULTY_RULES)("cite %s for an engine that %s", (rule, _, engine) => {
    expect(firstCatch(engine, ({ cites, request }) => cites.includes(rule) && request.op !== "solve")).toBeDefined();
  });

  it.each(FAULTY_ANSWERS)("catch a %s that %s", (op, _, engine) => {
    expect(firstCatch(engine, ({ request }) => request.op === op)).toBeDefined();
  });

  it.each(FAULTY_SUBSETS)("catch a %s that %s, under each rule set alone", (op, _, ruleSets, engine) => {
    const misses = (rules) => !firstCatch(engine, ({ request }) => request.op === op && request.rules === rules);
    expect(ruleSets.filter(misses)).toEqual([]);
  });

  it.each(FAULTY_SOLVERS)("catch a solver that %s", (_, engine) => {
    expect(firstCatch(engine, ({ request }) => request.op === "solve")).toBeDefined();
  });
});
