import { referenceEngine } from "@corner-suite/engine";
import { answerRequest } from "@corner-suite/protocol/answer";
import { describe, expect, it } from "vitest";
import { judge } from "./judge.ts";
import { formatReport } from "./reports/format.ts";
import { runConformance } from "./run.ts";
import { loadVectors } from "./vectors.ts";

const vectors = loadVectors(["optional/proofs"]);
const answers = vectors.map(({ request }) => answerRequest(referenceEngine, request));

/** The attempts, one at a time, of an engine that changes the reference's answers to losses. */
function* attemptsWith(change) {
  for (const [index, vector] of vectors.entries()) {
    const answer = answers[index];
    if (answer.proof) yield judge(vector, { ...answer, ...change(answer, vector) });
  }
}

function firstProblem(change) {
  for (const { fault } of attemptsWith(change)) if (fault) return fault.problem;
}

describe("an engine that offers proofs", () => {
  it.each([
    ["proves from its own table", ({ proof }, { request }) => request.piles < 4 && { proof: { ...proof, from: null } }],
    ["offers no best score", () => ({ best: undefined })],
  ])("passes if it %s", (_, change) => {
    expect([...attemptsWith(change)].filter(({ fault, isUndecided }) => fault || isUndecided)).toEqual([]);
  });

  it.each([
    ["leaves out the proof", () => ({ proof: null }), 'comes with a "proof"'],
    ["ends its window a draw early", ({ proof }) => ({ proof: { ...proof, to: proof.to - 1 }, best: null }), "false"],
    ["names only the last draw", ({ proof }) => ({ proof: { ...proof, from: proof.to - 1 } }), "can be placed"],
    ["writes its draws as strings", ({ proof }) => ({ proof: { from: `${proof.from}`, to: proof.to } }), "not draws"],
    ["counts the losing card", ({ best }) => best && { best: { ...best, score: best.score + 1 } }, "moves place"],
    ["leaves out the best moves", ({ best }) => best && { best: { ...best, moves: [] } }, "moves place"],
    ["makes an illegal move", ({ best }) => best && { best: { ...best, moves: ["KS-1"] } }, "not legal"],
    ["proves a later draw", ({ proof }) => ({ proof: { ...proof, to: proof.to + 1 } }), "after the best score"],
    ["calls a loss a win", () => ({ verdict: "winnable" }), "cannot be won"],
    [
      "takes its first dead end for the best",
      ({ best }, { request }) =>
        best?.score > 1 && { best: { score: 1, moves: ["d", `${request.cards[0]}-1`] }, proof: { from: 1, to: 2 } },
      "can be placed",
    ],
  ])("fails if it %s", (_, change, problem) => {
    expect(firstProblem(change)).toContain(problem);
  });

  it("is counted apart where the budget for its best score ran out", () => {
    const [attempt] = attemptsWith(() => ({ best: null }));
    expect(attempt).toMatchObject({ fault: null, isUndecided: true });
  });

  it("is fuzzed, and the report shows its proof", async () => {
    const solve = (start, options) => ({ ...referenceEngine.solve(start, options), proof: { from: 0, to: 1 } });
    const options = { suite: false, fuzz: 8, ops: ["prove"], rules: ["strict"] };
    const report = await runConformance({ ...referenceEngine, solve }, options);
    expect(report.failures[0].vector.request.op).toBe("prove");
    expect(formatReport(report)).toMatch(/proof +\{"from":0,"to":1\}/);
  });
});
