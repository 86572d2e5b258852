import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dealCards, parseRecord, referenceEngine } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "#test/scratch";
import { renderReport, simulate, sweep } from "../../test/one-thread.ts";
import { failureOf, stopEarly, timeless } from "../../test/support.ts";

const folder = scratchFolder();
const text = (path) => readFileSync(path, "utf8");
const jsonLines = (lines) => JSON.parse(`[${lines.trim().replaceAll("\n", ",")}]`);
const firstLegal = (_, { legal }) => legal[0];

function rowsIn(path) {
  const [names, ...rows] = text(path)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(cells.map((cell, index) => [names[index], cell])));
}

function filesFor(name) {
  return { out: join(folder, `${name}.csv`), saveGames: join(folder, `${name}.jsonl`) };
}

describe("the games of a run", () => {
  it("are saved in the order of the rows, and each replays to its row's result", async () => {
    const files = filesFor("all");
    const player = ["solver", "random", "greedy", "expert", firstLegal];
    const deals = [6, 3, dealCards(7)];
    await sweep({ deals, rules: ["standard", "hand"], piles: 10, player, seed: 4, workers: 1, ...files });
    const [rows, games] = [rowsIn(files.out), jsonLines(text(files.saveGames))];
    expect(games).toHaveLength(30);
    for (const [index, { deal, result, score, rules, player }] of rows.entries()) {
      const end = referenceEngine.play(parseRecord(games[index]));
      expect(games[index]).toMatchObject({ rules, player, result });
      expect(games[index].deal ?? games[index].cards.join(" ")).toBe(deal);
      if (player !== "solver") expect(end).toMatchObject({ status: result, score: Number(score) });
      else expect(end.status).toBe(result === "won" ? "won" : "playing");
    }
  });

  it("come out the same across a checkpoint, which refuses to drop them or the losses", async () => {
    const run = { deals: 80, player: "greedy", losses: true, workers: 1 };
    const [whole, parts] = [filesFor("whole"), { ...filesFor("parts"), checkpoint: join(folder, "parts.json") }];
    await simulate({ ...run, ...parts, ...stopEarly() });
    const refusalOf = async (change) => (await failureOf(simulate({ ...run, ...parts, ...change }))).message;
    expect(await refusalOf({ saveGames: undefined })).toContain("with --save-games");
    expect(await refusalOf({ losses: false })).toContain("--losses");
    expect(timeless(await simulate({ ...run, ...parts }))).toEqual(timeless(await simulate({ ...run, ...whole })));
    expect([text(parts.out), text(parts.saveGames)]).toEqual([text(whole.out), text(whole.saveGames)]);
  });
});

describe("the losses of a run", () => {
  it("are explained in each row, summed and charted", async () => {
    const files = filesFor("losses");
    const results = await sweep({ deals: 60, player: ["solver", "greedy"], losses: true, workers: 1, ...files });
    const lines = text(files.out).split("\n");
    expect(lines[0]).toBe("deal,result,score,states,rules,piles,player,cause,piles_needed,losing_draw,no_win_after");
    expect(lines[5]).toMatch(/^3,lost,,0,standard,9,solver,too-few-piles,\d+,22,$/);
    const [rows, games] = [rowsIn(files.out), jsonLines(text(files.saveGames))];
    const thrown = [...rows.entries()].filter(([, { cause }]) => cause === "play");
    expect(thrown).toHaveLength(results[1].comparisons[0].onlyOtherWon);
    expect(thrown.length).toBeGreaterThan(0);
    for (const [index, row] of thrown) {
      const { moves } = games[index];
      const draws = [...moves.keys()].filter((at) => moves[at] === "d");
      const verdictAfter = (draw) =>
        referenceEngine.solve({ ...games[index], moves: moves.slice(0, draws[draw - 1] + 1) }).verdict;
      expect([row.no_win_after - 1, row.no_win_after].map(verdictAfter)).toEqual(["winnable", "unwinnable"]);
      expect(Number(row.losing_draw)).toBe(draws.length);
    }
    for (const { player, lost, lostBy } of results) {
      const own = rows.filter((row) => row.player === player);
      for (const [cause, deals] of Object.entries(lostBy))
        expect(own.filter((row) => row.cause === cause)).toHaveLength(deals);
      expect(own.filter(({ cause }) => cause !== "")).toHaveLength(lost);
    }
    expect(await renderReport(results)).toMatch(
      /aria-label="Where games are lost".*aria-label="Where the last win went"/s,
    );
  });

  it("from a position are those of the games that were counted", async () => {
    const out = join(folder, "position.csv");
    await sweep({ position: "KH QS / 7C", deals: 10, player: ["random", "expert"], losses: true, workers: 1, out });
    const lost = rowsIn(out).filter(({ result }) => result === "lost");
    expect(lost.length).toBeGreaterThan(10);
    for (const { score, losing_draw } of lost) expect(Number(losing_draw)).toBe(Number(score) + 1);
  });
});
