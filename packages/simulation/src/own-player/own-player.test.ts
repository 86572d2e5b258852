import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createRecord, dealCards, parsePosition, positionOf, referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#test/scratch";
import { simulate, sweep } from "../../test/one-thread.ts";
import { timeless, writeModule } from "../../test/support.ts";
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
    const one = await simulate({ deals: 40, player: path, workers: 1 });
    expect(one).toMatchObject({ sawStock: false, seed: 0, player: path });
    expect(timeless(await simulate({ deals: 40, player: pathToFileURL(path), workers: 3 }))).toEqual(timeless(one));
    expect(await simulate({ deals: 40, player, workers: 1 })).toMatchObject({ details: one.details, command: null });
    expect((await simulate({ deals: 40, player: path, workers: 1, seed: 1 })).details.scores).not.toEqual(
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

  it("has a revision that follows its helpers", () => {
    const path = writeModule(folder, "split", 'export { default } from "./part.mjs";');
    writeModule(folder, "part", WANDERER);
    const before = findPlayer(path).revision;
    writeModule(folder, "part", `${WANDERER}\n`);
    expect(findPlayer(path).revision).not.toBe(before);
  });
});
