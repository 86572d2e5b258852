import { execFileSync } from "node:child_process";
import { referenceEngine } from "@corner-suite/engine";
import { answerRequest } from "@corner-suite/protocol/answer";
import { describe, expect, it } from "vitest";
import { describeWith } from "#test/programs";
import { bending, FAULTY_RULES } from "../../test/faulty-rules.ts";
import { FAULTY_SOLVERS } from "../../test/faulty-solvers.ts";
import { RULE_TEXTS } from "../rule-texts.ts";
import { runConformance } from "../run.ts";
import { formatReport } from "./format.ts";

const [, , movesRuns] = FAULTY_RULES.find(([, name]) => name === "moves runs");
const report = await runConformance(movesRuns, { cites: ["SINGLE"], ops: ["play"] });

const ODD_TEXT = '<a b="c">&\u001b[2J\u0000\ud800';
const oddEngine = Object.assign(
  bending("snapshot", (snapshot) => ({ ...snapshot, score: ODD_TEXT.repeat(100), held: Array(100_000).fill("AC") })),
  { name: ODD_TEXT },
);
const oddReport = await runConformance(oddEngine, { cites: ["SETUP"], rules: ["standard"] });

describe("the text report", () => {
  const text = formatReport(report);

  it("shows the rule, the table, expected beside actual, and a request that replays", () => {
    expect(text).toContain('"legal" has "8D-2". 8D is covered by 7H.');
    expect(text).toContain(`SINGLE    ${RULE_TEXTS.SINGLE}`);
    expect(text).toMatch(/ 1 {3}2 {3}3\n +8D {2}9S {2}--\n +7H\n/);
    expect(text).toMatch(/\* legal +\[7H-3 9S-3 d\] +\[7H-3 8D-2 8D-3 9S-3 d\]/);
    const request = JSON.parse(/replay +(.*)/.exec(text)[1]);
    expect(answerRequest(movesRuns, request)).toEqual(report.failures[0].actual);
  });

  it("shows the table on which a legal move was refused, not the one after the last move", async () => {
    const [, , endsEarly] = FAULTY_RULES.find(([, name]) => name === "ends at the last draw");
    const [{ problem, table }] = (await runConformance(endsEarly, { cites: ["WIN"], ops: ["play"] })).failures;
    expect(problem).toContain("refused the move at index 103, AS-4");
    expect(table).toContain("drawn: AS");
  });

  it("shows one failure of a kind, and ends with the verdict", () => {
    expect(text.match(/^FAIL model/gm)).toHaveLength(1);
    expect(text).toContain(`point most often to SINGLE (${report.failed})`);
    expect(text.split("\n").at(-1)).toBe(`FAIL: ${report.passed} passed, ${report.failed} failed`);
  });

  it("keeps an engine's text short, and away from the terminal's controls", () => {
    const oddText = formatReport(oddReport);
    expect(oddText).not.toMatch(/[^\P{Cc}\n]/u);
    expect(oddText.length).toBeLessThan(6000);
    expect(formatReport(oddReport, "json").length).toBeLessThan(20_000);
  });
});

describe("a win that is called unwinnable", () => {
  it.each([
    ["calls a spent budget unwinnable", "waste", "on a budget of 1"],
    ["never moves between piles", "standard", "a pile move makes room"],
    ["plays a held card as soon as it fits", "waste,strict-waste", "leaves a held card that could build"],
    ["draws as soon as the next card fits", "hand,strict-hand", "moves before a draw that would fit anyway"],
  ])("by a solver that %s is shown on a telling vector, with the moves", async (misreading, rules, title) => {
    const [, engine] = FAULTY_SOLVERS.find(([name]) => name === misreading);
    const missed = await runConformance(engine, { ops: ["solve"], rules: rules.split(",") });
    const [, name, moves] = /^FAIL model: (.*?)$.*?wins by(.*?)\n\n/ms.exec(formatReport(missed));
    expect(name).toContain(title);
    const { request } = missed.failures.find((failure) => failure.name === name);
    expect(referenceEngine.play({ ...request, moves: [...request.moves, ...moves.trim().split(/\s+/)] }).status).toBe(
      "won",
    );
  });
});

it.each([
  [undefined],
  [{}],
  [Promise.resolve(report)],
  [JSON.parse(formatReport(report, "json"))],
  [{ ...report, checks: [null] }],
  [{ ...report, failures: [{}] }],
  [report, "xml"],
])("formatReport refuses what it cannot write: %#", (...args) => {
  expect(() => formatReport(...args)).toThrow(expect.objectContaining({ name: "InputError" }));
});

it("the JSON report has the counts and every failure", () => {
  const { passed, failed, failures } = report;
  expect(JSON.parse(formatReport(report, "json"))).toMatchObject({ passed, failed, skipped: 0, failures });
});

describeWith("python", "the JUnit report", (python) => {
  const READER = `import sys, xml.etree.ElementTree as X
root = X.parse(sys.stdin.buffer).getroot()
print(root.get("tests"), len(root.findall(".//testcase")), root.get("failures"), len(root.findall(".//failure")))`;

  it.each([
    ["plain", report],
    ["odd", oddReport],
  ])("of an engine with %s text is read by an XML parser", (_, source) => {
    const counts = execFileSync(python, ["-c", READER], { input: formatReport(source, "junit"), encoding: "utf8" });
    expect(counts.trim()).toBe([source.checks.length, source.checks.length, source.failed, source.failed].join(" "));
  });
});
