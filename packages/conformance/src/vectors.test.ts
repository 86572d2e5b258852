import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { RULE_SET_NAMES, referenceEngine } from "@corner-suite/engine";
import { createWasmEngine } from "@corner-suite/engine-wasm";
import Ajv from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { modelEngine } from "../test/model-engine.ts";
import { RULE_IDS, RULE_TEXTS } from "./rule-texts.ts";
import { runConformance } from "./run.ts";
import { checkSameMoves } from "./same-moves.ts";
import { loadVectors, OPTIONAL_FILES, VECTOR_FILES } from "./vectors.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const readVectorFile = (name) => JSON.parse(read(`../vectors/${name}.json`));
const rulesPage = read("../../../docs/rules.md");
const publishedRules = Object.fromEntries(
  [...rulesPage.matchAll(/^\| ([A-Z]+) +\| (.*?) +\|$/gm)].map((row) => row.slice(1)),
);
const vectors = loadVectors();
const ALL_FILES = [...VECTOR_FILES, ...OPTIONAL_FILES];
const wasmEngine = await createWasmEngine();
const PATIENT = { timeoutSeconds: 60 };

describe("the vectors", () => {
  const schema = readVectorFile("schema");
  const validate = new Ajv().compile(schema);

  it.each(ALL_FILES)("of %s.json follow the schema", (name) => {
    validate(readVectorFile(name));
    expect(validate.errors).toBeNull();
  });

  it("have a schema that refuses a wrong one", () => {
    const vector = vectors.find(({ expect }) => expect.count);
    const changes = [
      { cites: [] },
      { request: { ...vector.request, cards: ["AC"] } },
      { expect: { verdict: "winnable" } },
      { request: { ...vector.request, piles: 16 } },
    ];
    for (const change of changes) expect(validate({ version: 1, vectors: [{ ...vector, ...change }] })).toBe(false);
  });

  it("are all run, each under a name of its own", () => {
    const files = [...ALL_FILES, "schema"].map((name) => `${name}.json`);
    const found = readdirSync(new URL("../vectors", import.meta.url), { recursive: true });
    expect(found.sort()).toEqual([...files, "optional"].sort());
    const names = loadVectors(ALL_FILES).map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
  });

  it.each([
    ["1.0.0", VECTOR_FILES, "979424a48431846b0a5adbcf0aaa2c86fc1c04145c6440c7659d328da5886a74"],
    [
      "1.1.0",
      ["optional/positions", "optional/batches", "optional/turns"],
      "9b7e0b6142ef482d94a25a4508b3c2fc594d4f0a3205b25a9903f3879dd80dbc",
    ],
  ])("of release %s are as they were released", (_, files, hash) => {
    const text = files.map((name) => read(`../vectors/${name}.json`)).join("");
    expect(createHash("sha256").update(text).digest("hex")).toBe(hash);
  });

  it("quote the rules page word for word", () => {
    expect(RULE_TEXTS).toEqual(publishedRules);
    expect(schema.$defs.vector.properties.cites.items.enum).toEqual(RULE_IDS);
  });

  it.each(Object.keys(publishedRules))("have a case written from the rule %s", (id) => {
    expect(readVectorFile("rules").vectors.some(({ cites }) => cites.includes(id))).toBe(true);
  });

  it.each(RULE_SET_NAMES)("cover every op, ending and verdict under %s", (rules) => {
    const own = vectors.filter(({ request }) => request.rules === rules);
    const seen = own.flatMap(({ request, expect }) => [
      request.op,
      expect.status,
      expect.verdict,
      ...Object.keys(expect),
    ]);
    const wanted = ["play", "perft", "solve", "choose", "won", "lost", "winnable", "unwinnable", "illegal"];
    expect(seen).toEqual(expect.arrayContaining(wanted));
    expect(new Set(own.map(({ request }) => request.piles)).size).toBeGreaterThan(6);
  });

  it("stay cheap for a plain engine", () => {
    const total = (pick) => vectors.reduce((sum, vector) => sum + (pick(vector) ?? 0), 0);
    expect(total(({ expect }) => expect.count)).toBeLessThan(50_000);
    expect(total(({ request }) => request.moves?.length === 0 && request.budget)).toBeLessThan(25_000);
  });
});

describe("the built-in engines, in this process", () => {
  it.each([referenceEngine, wasmEngine])("pass the suite: $name", async (engine) => {
    const report = await runConformance(engine, PATIENT);
    expect(report.failures).toEqual([]);
    expect(report.skipped).toBe(0);
    // Whole deals and middle games have budgets that are too small on purpose.
    expect(
      report.checks.filter(
        ({ outcome, name }) => outcome === "unknown" && !/^(deal|a middle|a batch of deals)/.test(name),
      ),
    ).toEqual([]);
  });

  it("make exactly the same moves for each fair player", async () => {
    const report = await checkSameMoves(wasmEngine, referenceEngine, { rules: ["standard"], ...PATIENT });
    expect(report).toMatchObject({ failures: [], passed: 3 * 3 });
  });

  it("would be told apart by a player that is legal but different", async () => {
    const report = await checkSameMoves(modelEngine, referenceEngine, { rules: ["strict"] });
    expect(report.failures[0].problem).toContain("the very same moves");
  });
});
