import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createRecord, dealCards, parsePosition, positionOf, referenceEngine } from "corner-suite";
import { simulate, sweep } from "corner-suite/simulation";
import { describe, expect, it } from "vitest";
import { runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { failureOf, startCommand, timeless, writeModule } from "../../test/support.ts";
import { playOwnGame } from "./games.ts";
import { findPlayer } from "./source.ts";
import { argumentsFor } from "./tools.ts";

const folder = scratchFolder();
const WANDERER =
  "export default (view, { legal, random }) => (view.drawn ? legal[Math.floor(random() * legal.length)] : 'd');";

/** Writes a sample of the manual as a module. */
function sampleIn(name) {
  const manual = readFileSync(new URL("../../../../docs/reference/own-players.md", import.meta.url), "utf8");
  return writeModule(folder, name, manual.split(`// ${name}.mjs`)[1].split("```")[0]);
}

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

  it("is shown and given the same until the stock differs, and cannot change the game through its view", async () => {
    const cards = dealCards(6);
    const logOf = async (order, isVandal) => {
      const log = [];
      const choose = async (position, key) => {
        const [view, { legal, random, rollouts }] = argumentsFor(position, key, referenceEngine, {});
        log.push(JSON.stringify([view, legal, random(), rollouts(view, { player: "greedy", count: 2 })]));
        if (isVandal) view.piles.forEach((pile) => void pile.splice(0));
        if (isVandal) view.rules.unplayable = "aside";
        return [legal[0]];
      };
      return { log, ...(await playOwnGame({ choose }, positionOf(createRecord(order)), 0, () => {})) };
    };
    const [first, second] = [await logOf(cards), await logOf([...cards.slice(0, 5), ...cards.slice(5).reverse()])];
    expect(second.log.slice(0, 11)).toEqual(first.log.slice(0, 11));
    expect(second.log[11]).not.toEqual(first.log[11]);
    expect(await logOf(cards, true)).toEqual(first);
  });

  it("gets rollouts of any view, on futures that the real deals do not share", () => {
    const batches = [];
    const engine = { runBatch: (batch) => batches.push(batch) && referenceEngine.runBatch(batch) };
    const [, { rollouts }] = argumentsFor(positionOf(createRecord(6)), 0n, engine, {});
    const view = parsePosition("KH QS JD / 7C 6D", { piles: 12 });
    const { rate, outcomes } = rollouts(view, { player: "greedy", count: 30, drawFirst: true });
    expect(batches).toMatchObject([{ position: view, player: "greedy", drawFirst: true, deals: { from: 2 ** 52 } }]);
    expect(rate).toBeGreaterThan(0);
    expect(rate).toBe(outcomes.reduce((sum, outcome) => sum + outcome) / 30);
    expect(() => rollouts(view, { count: 0 })).toThrow("count of futures");
    expect(() => rollouts(view, { players: "greedy" })).toThrow('Write "player"');
  });

  it("may be async, and plays as its parameters say", async () => {
    const player = async (view, { legal, params }) => {
      await new Promise(setImmediate);
      const most = params.most ?? params.list[0];
      return view.drawn ? (legal.find((move) => view.piles[move.slice(3) - 1].length <= most) ?? legal[0]) : "d";
    };
    const path = writeModule(folder, "picker", `export default ${player}`);
    const players = [`${path}:most=0`, { player: path, params: { most: 13 } }, { player, params: { list: [13, 0] } }];
    const [first, last, listed] = await sweep({ deals: 40, workers: 1, player: players });
    expect([first.player, last.player]).toEqual([`${path}:most=0`, `${path}:most=13`]);
    expect(listed.player).toMatch(/^player\(\):params=\w{6}$/);
    expect(first.details.scores).not.toEqual(last.details.scores);
    expect(listed.details).toEqual(last.details);
  });

  it("reads its parameters as numbers, flags or text, and refuses those that it could not get whole", () => {
    const path = writeModule(folder, "any", WANDERER);
    expect(findPlayer(`${path}:a=.5:b=true:c=1x:d=`).params).toEqual({ a: 0.5, b: true, c: "1x", d: "" });
    expect(findPlayer({ player: path, params: { a: "1" } })).toMatchObject({ params: { a: "1" }, canBeTyped: false });
    const refusals = [
      [`${path}:a=1:a=2`, "a twice"],
      ["expert:depth=2", "takes no parameters"],
      [{ player: path, params: { a: () => 1 } }, "JSON values"],
      [{ player: path, params: [1] }, "JSON values"],
      [{ player: path, param: { a: 1 } }, 'Write "params"'],
      [{ command: "python3 p.py" }, "list of words"],
      [{ command: ["expert"] }, "--player expert"],
      [{ command: ["python3"], cwd: join(folder, "none") }, "no such folder"],
      [{}, "not a player"],
    ];
    for (const [choice, words] of refusals) expect(() => findPlayer(choice)).toThrow(words);
  });

  it("runs as the manual has it, and is compared with another on the same deals", async () => {
    const path = sampleIn("my-player");
    const [random, own] = await sweep({ deals: 10, piles: 12, player: ["random", path], workers: 1 });
    expect(own.won).toBeGreaterThan(0);
    expect(own.comparisons).toMatchObject([{ against: "random", onlyThisWon: own.won - random.won }]);
    expect(own.comparisons[0].scoreInterval[0]).toBeGreaterThan(0);
  });

  it("searches by rollouts as the manual has it, and gains by it", async () => {
    const path = sampleIn("searcher");
    const [, wide] = await sweep({ deals: 6, player: [`${path}:layouts=1:count=1`, `${path}:count=5`], workers: 1 });
    expect(wide.comparisons[0].scoreDifference).toBeGreaterThan(0);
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
    ["rejects", "return Promise.reject(new Error('late'));", "player-threw", "Error: late"],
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

  it("whose promise is never kept gets one too", async () => {
    const player = faultyOn57("waits", "return new Promise(() => {});");
    const error = await failureOf(simulate({ from: 57, deals: 1, playerTimeout: 0.1, player }));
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
