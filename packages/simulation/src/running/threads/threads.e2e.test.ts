import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { dealCards } from "@corner-suite/engine";
import { simulate, sweep } from "corner-suite/simulation";
import { describe, expect, it } from "vitest";
import { runCli } from "#test/cli";
import { scratchFolder, userProject } from "#test/scratch";
import * as oneThread from "../../../test/one-thread.ts";
import { failureOf, startCommand, timeless, writeModule } from "../../../test/support.ts";

const folder = scratchFolder();
const project = userProject();

describe("a run on threads", () => {
  it("gives the same results and rows on any number of workers", async () => {
    const runs = [];
    for (const [workers, play] of [
      [1, oneThread.sweep],
      [3, sweep],
    ]) {
      const out = join(folder, `${workers}.csv`);
      const results = await play({ deals: 300, piles: [9, 10], player: ["solver", "random"], seed: 5, workers, out });
      runs.push({ results: results.map(timeless), rows: readFileSync(out, "utf8") });
    }
    expect(runs[1]).toEqual(runs[0]);
    expect(runs[0].rows.split("\n")).toHaveLength(4 * 300 + 2);
  });

  it("takes no more than half as much memory again for ten times the deals", async () => {
    const peakAfter = async (deals) => {
      const program = `
        import { simulate } from "corner-suite/simulation";
        const { won } = await simulate({ deals: ${deals}, workers: 2, out: ${JSON.stringify(join(folder, "long.csv"))} });
        console.log(JSON.stringify({ won, peak: process.resourceUsage().maxRSS }));`;
      return JSON.parse(
        (await promisify(execFile)(process.execPath, ["--input-type=module", "-e", program], { cwd: project })).stdout,
      );
    };
    const [small, large] = [await peakAfter(100_000), await peakAfter(1_000_000)];
    expect([small.won, large.won]).toEqual([7418, 74_381]);
    expect(large.peak / small.peak).toBeLessThanOrEqual(1.5);
  });
});

describe("a player on a thread", () => {
  it("logs to standard error, and leaves the results alone", async () => {
    const code = "export default (_, { legal }) => (console.log('thinking'), process.stdout.write('aloud'), legal[0]);";
    const path = writeModule(folder, "talker", code);
    const { stdout, stderr } = await runCli(["simulate", "--deals", "1", "--player", path, "--format", "json"]);
    expect(JSON.parse(stdout).deals).toBe(1);
    expect(stderr).toContain("thinking\naloud");
  });

  it("may have been compiled to CommonJS", async () => {
    const player = join(folder, "compiled.cjs");
    writeFileSync(player, "exports.__esModule = true; exports.default = (_, { legal }) => legal[0];");
    expect((await simulate({ deals: 1, player })).deals).toBe(1);
  });
});

describe("a faulty player", () => {
  const [first, second] = dealCards(57);
  const faultyOn57 = (name, fault) =>
    writeModule(
      folder,
      name,
      `export default (view, { legal }) => {
        if (view.unseen.length === 50 && !view.unseen.includes("${first}") && !view.unseen.includes("${second}")) { ${fault} }
        return legal[0];
      };`,
    );

  it.each([
    ["throws", "throw new RangeError('no idea');", "player-threw", "RangeError: no idea (throws.mjs:2)"],
    ["ends-its-thread", "process.exit(3);", "player-threw", "ended its thread"],
    ["moves-illegally", "return 'd';", "player-moved-illegally", `${second} has been drawn and must be placed first`],
    ["returns-nothing", "return;", "player-moved-illegally", "returned undefined"],
    ["returns-a-layout", "return { view, moves: [] };", "player-moved-illegally", "{ view: [Object], moves: [] }"],
    ["rejects", "return Promise.reject(new Error('late'));", "player-threw", "Error: late"],
    ["passes", "return [];", "player-never-ends", "no moves"],
    ["shuttles", "return legal.at(-1);", "player-never-ends", "10000 moves without a draw"],
  ])("that %s gets an error that names the deal", async (name, fault, code, words) => {
    // Only a real thread can be ended, and vitest would lose the place of an error.
    const play = /throws|thread/.test(name) ? simulate : oneThread.simulate;
    const error = await failureOf(
      play({ from: 50, deals: 20, workers: 1, playerTimeout: 100, player: faultyOn57(name, fault) }),
    );
    expect(error).toMatchObject({ name: "CornerSuiteError", code, message: expect.stringContaining(words) });
    expect(error.message).toContain("On deal 57, ");
  });

  it("that is stuck in an endless loop gets one too", async () => {
    const error = await failureOf(
      simulate({ from: 57, deals: 20, workers: 1, playerTimeout: 0.1, player: faultyOn57("loops", "for (;;);") }),
    );
    expect(error).toMatchObject({
      code: "player-never-ends",
      message: expect.stringMatching(/^On deal 57, .* did not draw for 0.1 s/),
    });
  });

  it("whose promise is never kept gets one too", async () => {
    const player = faultyOn57("waits", "return new Promise(() => {});");
    const error = await failureOf(oneThread.simulate({ from: 57, deals: 1, playerTimeout: 0.1, player }));
    expect(error.message).toMatch(/^On deal 57, .* did not draw for 0.1 s/);
  });

  it("has all that it logged printed, though it never returns", async () => {
    const path = faultyOn57("logs", "for (const i of [1, 2, 3, 4, 5]) console[i % 2 ? 'log' : 'error'](i); for (;;);");
    const run = startCommand(["simulate", "--from", "57", "--deals", "1", "--player", path, "--player-timeout", "600"]);
    await run.says("5\n");
    expect(await run.kill("SIGINT")).toMatchObject({ stderr: expect.stringMatching(/^1\n2\n3\n4\n5\n/) });
  });

  it("that is a function and reaches outside itself is told why it cannot", async () => {
    const error = await failureOf(simulate({ deals: 1, player: () => first }));
    expect(error.message).toMatch(/first is not defined.*put it in a module/);
  });

  it.each([
    ["missing.js", undefined, "no such file"],
    ["unparsable.mjs", "export default (", "SyntaxError: Unexpected end of input. To see the line, run node --check"],
    ["read-as-commonjs.cjs", "export default () => 'd';", "give it the extension .mjs"],
    ["without-default.mjs", "export const choose = () => 'd';", "default export"],
  ])("that is %s is refused as bad input", async (name, code, words) => {
    const player = join(folder, name);
    if (code !== undefined) writeFileSync(player, code);
    const error = await failureOf(simulate({ deals: 1, player }));
    expect(error).toMatchObject({ name: "InputError", code: "bad-player", message: expect.stringContaining(words) });
  });
});
