import { readFileSync } from "node:fs";
import { referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damagedTexts, outcomeOf, pump, pumps } from "#test/fuzz";
import { FAULTY_RULES } from "../test/faulty-rules.ts";
import { modelEngine, modelWith } from "../test/model-engine.ts";
import { readKnownFailures, readVectors } from "./files.ts";
import { formatReport } from "./reports/format.ts";
import { runConformance } from "./run.ts";
import { loadVectors, OPTIONAL_FILES, VECTOR_FILES } from "./vectors.ts";

const [, , movesRuns] = FAULTY_RULES.find(([, name]) => name === "moves runs");
const fuzzed = await runConformance(movesRuns, { suite: false, fuzz: 20 });
const [{ vector }] = fuzzed.failures;
const line = JSON.stringify(vector);
const runOwn = (engine, ...vectors) => runConformance(engine, { suite: false, vectors });

describe("vectors of one's own", () => {
  it("fail the engine that the fuzzer found them on, and pass a right one", async () => {
    expect(await runOwn(movesRuns, vector)).toMatchObject({ failed: 1, failures: [{ name: vector.name }] });
    expect((await runOwn(modelEngine, vector)).checks.at(-1)).toMatchObject({ group: "own", outcome: "passed" });
  });

  it.each([
    ["a line", line],
    [
      "a line as the text report prints it",
      `# Found on Monday\r\n\r\n${/^ *vector .*/m.exec(formatReport(fuzzed))[0]}\r\n`,
    ],
    ["an indented list", JSON.stringify([vector], null, 2)],
    ["a file like the suite's", JSON.stringify({ version: 1, vectors: [vector] })],
    ["the text report", formatReport(fuzzed)],
    ["the JSON report", formatReport(fuzzed, "json")],
  ])("are read from %s", (_, text) => {
    expect(readVectors(text, "own.json")).toEqual([vector]);
  });

  it.each([...VECTOR_FILES, ...OPTIONAL_FILES])("may be a copy of %s.json", (name) => {
    const text = readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), "utf8");
    expect(readVectors(text, name)).toEqual(loadVectors([name]));
  });

  it("need cite nothing, and are told apart when they share a name", async () => {
    const { checks } = await runOwn(modelEngine, ...Array(3).fill({ ...vector, name: "a", cites: undefined }));
    expect(checks.slice(1).map(({ name }) => name)).toEqual(["a", "a (2)", "a (3)"]);
  });

  it.each([
    [`${line}\n{"name"`, "own.json, line 2 is not JSON"],
    [`[\n${line},\n]`, "own.json is not JSON ("],
    [JSON.stringify({ version: 2, vectors: [] }), "has version 2"],
    [JSON.stringify([vector, { ...vector, expect: {} }]), "own.json, vector 2: It expects nothing"],
    [JSON.stringify({ ...vector, expect: { stauts: "won" } }), 'not "stauts"'],
    [JSON.stringify({ ...vector, expect: { score: "3" } }), '"score" has to be a whole number'],
    [JSON.stringify({ ...vector, request: { ...vector.request, piles: 0 } }), "from 1 to 15"],
    [JSON.stringify(vector.request), 'needs the field "name", a string'],
  ])("are refused with the place and the cause: %#", (text, message) => {
    expect(() => readVectors(text, "own.json")).toThrow(message);
  });

  it.each([{ score: 52 }, { legal: ["nonsense"] }, { illegal: 500 }])(
    "are doubted when they expect %j",
    async (wrong) => {
      const report = await runOwn(modelEngine, {
        ...vector,
        request: { ...vector.request, moves: ["d"] },
        expect: wrong,
      });
      expect(report.failures[0].problem).toContain("The reference engine fails this vector too");
    },
  );

  it("are read or refused, whatever the text", () => {
    const pieces = [
      "[",
      "]",
      "{",
      "}",
      '"',
      ",",
      ":",
      "\n",
      " ",
      "null",
      "1",
      "vector ",
      '"vectors":',
      '"failures":',
      "#",
    ];
    const read = (text) => outcomeOf(() => [readKnownFailures(text), readVectors(text, "own.json")]);
    const outcomes = fc.sample(damagedTexts([line, `${line}\n${line}`], pieces), { seed: 1, numRuns: 200 }).map(read);
    expect(new Set(outcomes)).toEqual(new Set(["read", "refused"]));
    for (const parts of fc.sample(pumps(pieces), { seed: 1, numRuns: 8 })) read(pump(parts, 300_000));
  });
});

describe("known failures", () => {
  const FEW = { cites: ["SINGLE"], ops: ["play"] };
  const namesFor = async (engine, options) =>
    readKnownFailures(formatReport(await runConformance(engine, options), "names"));

  it("are skipped while they fail, and fail once they pass", async () => {
    const knownFailures = await namesFor(movesRuns, FEW);
    const report = await runConformance(movesRuns, { ...FEW, knownFailures });
    expect(report).toMatchObject({ ok: true, skipped: knownFailures.length });
    expect(formatReport(report, "names")).toBe(knownFailures.join("\n"));
    expect((await runConformance(movesRuns, { ...FEW, knownFailures: knownFailures.slice(1) })).failed).toBe(1);

    const mended = await runConformance(modelEngine, { ...FEW, knownFailures });
    expect(mended.failures.map(({ name }) => name)).toEqual(knownFailures);
    expect(formatReport(mended)).toContain(`passes now. Take it off the list.\n\n  ${knownFailures.join("\n  ")}`);
    expect(formatReport(mended, "names")).toBe("");
  });

  it("are read from a file as people keep it", () => {
    expect(readKnownFailures("\ufeff# To do\r\n  one\u00a0(hand) \r\n\r\ntwo #2\r\n")).toEqual([
      "one (hand)",
      "two #2",
    ]);
    expect(readKnownFailures('["one"]')).toEqual(["one"]);
  });

  it("fail if they name no check, unless a filter may have left it out", async () => {
    const { name, deal, play } = await createWasmEngine();
    const options = { knownFailures: ["a slip", loadVectors(["solver"])[0].name] };
    expect((await runConformance({ name, deal, play }, options)).failures).toMatchObject([{ name: "a slip" }]);
    expect((await runConformance({ name, deal, play }, { ...options, ...FEW })).ok).toBe(true);
  });

  it("cannot excuse an engine that does not start", async () => {
    const engine = { command: ["no-such-engine-anywhere"] };
    expect((await runConformance(engine, { ...FEW, knownFailures: await namesFor(engine, FEW) })).ok).toBe(false);
  });
});

describe("a solver that gives no verdict", () => {
  const quitter = modelWith({ search: () => ({ verdict: "unknown", moves: [] }) });

  it("passes no fuzzed game", async () => {
    const { checks } = await runConformance(quitter, { ops: ["solve"], suite: false, fuzz: 8 });
    expect(new Set(checks.slice(1).map(({ outcome }) => outcome))).toEqual(new Set(["unknown", "skipped"]));
  });

  it("fails where verdicts are required", async () => {
    const report = await runConformance(quitter, {
      ops: ["solve"],
      rules: ["strict"],
      requireVerdicts: true,
      budget: 5000,
    });
    expect(report).toMatchObject({ ok: false, unknown: 0 });
    expect(report.failures[0]).toMatchObject({
      problem: expect.stringContaining("of 5,000"),
      request: { budget: 5000 },
    });
  });

  it("is not blamed for a budget that is too small on purpose", async () => {
    const options = { ops: ["solve"], rules: ["strict"] };
    expect((await runConformance(referenceEngine, options)).unknown).toBeGreaterThan(0);
    expect(await runConformance(referenceEngine, { ...options, requireVerdicts: true })).toMatchObject({
      ok: true,
      unknown: 0,
    });
  });
});
