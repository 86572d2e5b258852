import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { jsonLines } from "#test/cli";
import { describeWith } from "#test/programs";
import { startProgram } from "#test/shell";
import { CLAIMS } from "../../test/claims.ts";
import { closeCalls } from "../../test/close-calls.ts";
import { formatPosition, positionOf, referenceEngine, verify } from "../index.ts";

const SCRIPT = fileURLToPath(new URL("../../examples/verify.py", import.meta.url));
const linesOf = (claims) => claims.map((claim) => `${JSON.stringify(claim)}\n`).join("");
const WIN = JSON.stringify(CLAIMS.confirmed["a win"]);
const FORGED = JSON.stringify(CLAIMS.refuted["a win of no moves"]);

it("verify leaves a true proof unchecked at the limit", () => {
  const claim = { deal: 177, rules: "strict", piles: 15, verdict: "unwinnable", proof: { from: 23, to: 50 } };
  expect(verify(claim)).toMatchObject({ result: "unchecked", reason: expect.stringContaining("limit of 2000000") });
});

describeWith("python", "verify.py", (python) => {
  /** -O takes out assertions, on which no check may rest. */
  async function run(input, args = ["-O", SCRIPT, "--format", "json"]) {
    const { child, done } = startProgram(python, args);
    child.stdin.end(input);
    const { status, stdout, stderr } = await done;
    expect(stderr).toBe("");
    return { status, results: jsonLines(stdout).map(({ result }) => result) };
  }

  it.each(Object.entries(CLAIMS))("gives %s where it should", async (result, claims) => {
    const { status, results } = await run(linesOf(Object.values(claims)));
    expect(Object.keys(claims).filter((_, index) => results[index] !== result)).toEqual([]);
    expect(status).toBe(result === "refuted" ? 1 : 0);
  });

  it("agrees with verify on seeded positions, and on their proofs when those are a draw out", async () => {
    const claims = ["standard", "aside", "strict", "hand"].flatMap((rules) =>
      [...closeCalls(rules, 1)].flatMap(({ game }) => {
        const solution = referenceEngine.solve(game, { budget: 1000, prove: true });
        const claim = { position: formatPosition(positionOf(game)), rules, piles: game.piles, ...solution };
        if (!solution.proof) return [claim];
        const { from, to } = solution.proof;
        const others = [
          { from, to: to - 1 },
          { from: from === null ? to - 1 : from + 1, to },
        ];
        return [claim, ...others.map((proof) => ({ ...claim, proof, best: null }))];
      }),
    );
    const checked = claims.map((claim) => ({ claim, ...verify(claim) })).filter(({ layouts }) => layouts < 500);
    expect(checked.length).toBeGreaterThan(400);
    const { results } = await run(linesOf(checked.map(({ claim }) => claim)));
    expect(results).toEqual(checked.map(({ result }) => result));
  });

  it("counts layouts against its limit as verify does", async () => {
    const claim = CLAIMS.confirmed["a longer window"];
    const { layouts } = verify(claim);
    const withLimit = (limit) => {
      const program = `exec(open(${JSON.stringify(SCRIPT)}).read().replace("2_000_000", "${limit}"))`;
      return run(linesOf([claim]), ["-c", program, "json"]);
    };
    expect(await withLimit(layouts)).toEqual({ status: 0, results: ["confirmed"] });
    expect(await withLimit(layouts - 1)).toEqual({ status: 0, results: ["unchecked"] });
  });

  const saved = `\ufeff${WIN}\r\n\r\n \t\r\n\ufeff${WIN}`;
  it.each([
    ["marks, CRLF and blank lines", saved, 0, ["confirmed", "confirmed"]],
    ["UTF-16", Buffer.from(saved, "utf16le"), 0, ["confirmed", "confirmed"]],
    ["big-endian UTF-16", Buffer.from(saved, "utf16le").swap16(), 0, ["confirmed", "confirmed"]],
    ["no lines", "\n", 2, []],
    ["lines that are no claims", `${WIN.slice(0, 99)}\nnull\n${WIN}`, 2, ["unchecked", "unchecked", "confirmed"]],
    ["NaN, which is not JSON", WIN.replace('"piles":9', '"piles":NaN'), 2, ["unchecked"]],
    ["a line past the limit", `${WIN}${" ".repeat(9e6)}\n${WIN}`, 2, ["unchecked", "confirmed"]],
    ["a forgery among them", `[]\n${FORGED}`, 1, ["unchecked", "refuted"]],
  ])("reads %s", async (_, input, status, results) => {
    expect(await run(input)).toEqual({ status, results });
  });
});
