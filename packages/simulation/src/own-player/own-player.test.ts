import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dealCards } from "corner-suite";
import { simulate, sweep } from "corner-suite/simulation";
import { describe, expect, it } from "vitest";
import { runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { failureOf, startCommand, timeless, writeModule } from "../../test/support.ts";
import { playOwnGame } from "./play.ts";
import { findPlayer } from "./source.ts";

const folder = scratchFolder();
const RULES = { name: "standard", piles: 9, pileMoves: true, unplayable: "lose" };
const WANDERER =
  "export default (view, { legal, random }) => (view.drawn ? legal[Math.floor(random() * legal.length)] : 'd');";

describe("a player of one's own", () => {
  it("plays the same on any number of workers, by path, URL or function, and differently with another seed", async () => {
    const path = writeModule(folder, "wanderer", WANDERER);
    const player = (view, { legal, random }) => (view.drawn ? legal[Math.floor(random() * legal.length)] : "d");
    const one = await simulate({ deals: 200, player: path, workers: 1 });
    expect(one).toMatchObject({ sawStock: false, seed: 0, player: path });
    expect(timeless(await simulate({ deals: 200, player: pathToFileURL(path), workers: 3 }))).toEqual(timeless(one));
    expect(await simulate({ deals: 200, player, workers: 1 })).toMatchObject({ details: one.details, command: null });
    expect((await simulate({ deals: 200, player: path, workers: 1, seed: 1 })).details.scores).not.toEqual(
      one.details.scores,
    );
  });

  it("is shown and given the same until the stock differs, and cannot change the game through its view", () => {
    const cards = dealCards(6);
    const logOf = (order) => {
      const log = [];
      const player = (view, { legal, random }) => {
        log.push(JSON.stringify([view, legal, random()]));
        view.piles.forEach((pile) => void pile.splice(0));
        view.rules.unplayable = "aside";
        return legal[0];
      };
      return { log, end: playOwnGame(player, RULES, order, 0, () => {}) };
    };
    const [first, second] = [logOf(cards), logOf([...cards.slice(0, 5), ...cards.slice(5).reverse()])];
    expect(second.log.slice(0, 11)).toEqual(first.log.slice(0, 11));
    expect(second.log[11]).not.toEqual(first.log[11]);
    expect(first.end).toEqual(
      playOwnGame(
        (_, { legal }) => legal[0],
        RULES,
        cards,
        0,
        () => {},
      ),
    );
  });

  it("runs as the manual has it, and is compared with another on the same deals", async () => {
    const manual = readFileSync(new URL("../../../../docs/simulation.md", import.meta.url), "utf8");
    const path = writeModule(folder, "manual", /```js\n(\/\/ my-player\.mjs\n.*?)```/s.exec(manual)[1]);
    const [random, own] = await sweep({ deals: 10, piles: 12, player: ["random", path], workers: 1 });
    expect(own.won).toBeGreaterThan(0);
    expect(own.comparisons).toMatchObject([{ against: "random", onlyThisWon: own.won - random.won }]);
    expect(own.comparisons[0].scoreInterval[0]).toBeGreaterThan(0);
  });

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

  it("has a revision that follows its helpers", () => {
    const path = writeModule(folder, "split", 'export { default } from "./part.mjs";');
    writeModule(folder, "part", WANDERER);
    const before = findPlayer(path).revision;
    writeModule(folder, "part", `${WANDERER}\n`);
    expect(findPlayer(path).revision).not.toBe(before);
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
    ["is-async", "return Promise.reject(1);", "player-moved-illegally", "cannot be async"],
    ["passes", "return [];", "player-never-ends", "no moves"],
    ["shuttles", "return legal.at(-1);", "player-never-ends", "10000 moves without a draw"],
  ])("that %s gets an error that names the deal", async (name, fault, code, words) => {
    const error = await failureOf(
      simulate({ from: 50, deals: 20, workers: 1, playerTimeout: 100, player: faultyOn57(name, fault) }),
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
