import { referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { modelEngine, modelWith } from "../test/model-engine.ts";
import { runConformance } from "./run.ts";
import { inProcess } from "./subject.ts";
import { loadVectors } from "./vectors.ts";

describe("an engine in this process", () => {
  it("may answer unknown, which is counted apart", async () => {
    const engine = modelWith({ search: () => ({ verdict: "unknown", moves: [] }) });
    const report = await runConformance(engine, { ops: ["solve"] });
    expect(report.ok).toBe(true);
    expect(report.unknown).toBe(loadVectors().filter((vector) => vector.expect.verdict).length);
  });

  it("may leave out methods", async () => {
    const { name, deal, play } = referenceEngine;
    const report = await runConformance({ name, deal, play }, { rules: ["strict"] });
    expect(report.ok).toBe(true);
    expect(report.checks.map(({ reason }) => reason)).toContain("hello does not list the op perft");
  });

  it("is stopped when it loops", async () => {
    const engine = modelWith({
      play() {
        for (;;);
      },
    });
    const { request } = loadVectors().find((vector) => vector.request.op === "play");
    await expect(inProcess(engine, 0.001).ask(request)).rejects.toMatchObject({ isTimeout: true });
  });
});

it("an engine whose random player needs the optional seed fails, and is not skipped", async () => {
  const engine = modelWith({
    choose(game, player, { seed }) {
      if (player === "random" && seed === undefined) throw new Error("No seed.");
      return super.choose(game);
    },
  });
  const report = await runConformance(engine, { ops: ["choose"], rules: ["standard"] });
  expect(report.failures[0].request).toMatchObject({ player: "random" });
});

describe("the options", () => {
  it("filter by rule, rule set, piles and op", async () => {
    const { checks } = await runConformance(modelEngine, {
      cites: ["SINGLE"],
      rules: ["hand"],
      piles: 2,
      ops: ["play"],
    });
    const vectors = loadVectors().filter((vector) => checks.some((check) => check.name === vector.name));
    expect(vectors.length).toBeGreaterThan(1);
    expect(vectors).toHaveLength(checks.length - 1);
    for (const { cites, request } of vectors) {
      expect(cites).toContain("SINGLE");
      expect(request).toMatchObject({ rules: "hand", piles: 2, op: "play" });
    }
  });

  it.each([
    [{ cites: ["BILD"] }, "Choose SETUP, BUILD"],
    [{ cites: ["WASTE"], rules: ["standard"] }, "No vector passes"],
    [{ timeoutSeconds: 0 }, "number of seconds"],
    [{ fuzz: -1 }, "games to fuzz"],
    ["waste", "is an object"],
    [{ rule: "waste" }, 'Write "rules"'],
    [{ op: ["deal"] }, 'Write "ops"'],
    [{ timeout: 60 }, 'Write "timeoutSeconds"'],
    [{ requireVerdict: true }, 'Write "requireVerdicts"'],
    [{ rules: [undefined] }, "not a rule set"],
    [{ vectors: "own.json" }, "are a list"],
    [{ vectors: [null] }, "Vector 1: A vector is an object"],
    [{ knownFailures: "known.txt" }, "a list of the names"],
    [{ suite: "no" }, "true or false"],
    [{ suite: false }, "nothing to run"],
  ])("refuse %j", async (options, message) => {
    await expect(runConformance(modelEngine, options)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringContaining(message),
    });
  });

  it.each([{ rules: "waste" }, { ops: [] }])("refuse the filter %j", async (options) => {
    const error = { code: "bad-filter", message: expect.stringContaining("a list of one name or more") };
    await expect(runConformance(modelEngine, options)).rejects.toMatchObject(error);
  });

  it.each([undefined, null, "python3", { command: [] }, { command: ["cat"], cwd: 5 }, Promise.resolve(modelEngine)])(
    "refuse %j as an engine",
    async (engine) => {
      await expect(runConformance(engine)).rejects.toMatchObject({ code: "bad-engine" });
    },
  );
});
