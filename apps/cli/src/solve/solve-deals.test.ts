import { once } from "node:events";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { MAX_FILE_BYTES } from "@corner-suite/deal-files";
import {
  applyMove,
  dealCards,
  dealPosition,
  formatPosition,
  parsePosition,
  referenceEngine,
  statusOf,
} from "@corner-suite/engine";
import { describe, expect, test } from "vitest";
import { jsonLines, runCli, startCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { runInProcess } from "../../test/run-in-process.ts";

const folder = scratchFolder();
const SIX = dealCards(6);

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function solved(args, input = "") {
  const { status, stdout, stderr } = await runInProcess(["solve", "--format", "json", ...args], { input });
  expect(status, stderr).toBe(0);
  return jsonLines(stdout);
}

/** The moves that the text of a solution tells a person to make. */
function movesIn(text) {
  return text
    .split("\n")
    .slice(3)
    .flatMap((line) => {
      const [start, card, pile] = /^ *\d+ {2}(\w\w) +(\d+|held)/.exec(line) ?? [""];
      const draw = card ? ["d", ...(pile === "held" ? [] : [`${card}-${pile}`])] : [];
      return [...draw, ...line.slice(start.length).split(" ").filter(Boolean)];
    });
}

describe.each(["wasm", "reference"])("on the %s engine", (engine) => {
  test("deal gives its number as a string", async () => {
    const { stdout } = await runInProcess(["deal", "9007199254740991", "--format", "json", "--engine", engine]);
    expect(JSON.parse(stdout)).toEqual({ deal: "9007199254740991", cards: dealCards(2 ** 53 - 1) });
  });

  test("solve gives a line a deal, in order, with moves that win", async () => {
    const [lost, won, listed] = await solved(["--file", "-", "--engine", engine], `1\n6\n${SIX.join()}`);
    expect(lost).toEqual({
      ...{ deal: "1", cards: dealCards(1), rules: "standard", piles: 9, verdict: "unwinnable", moves: [], states: 0 },
      reason: { cause: "too-few-piles", pilesNeeded: 10, draw: 44, card: "4D" },
      proof: { from: 29, to: 32 },
      best: { score: 31, moves: expect.any(Array) },
    });
    expect(won).toMatchObject({ deal: "6", cards: SIX, verdict: "winnable", proof: null, best: null });
    expect(referenceEngine.play(won).status).toBe("won");
    expect(listed).toEqual({ ...won, deal: undefined });
    expect(listed).not.toHaveProperty("deal");
  });
});

describe("as text", () => {
  test.each([
    [6, "standard"],
    [3, "hand"],
    [3, "waste"],
  ])("the game shown for deal %d under %s wins", async (deal, rules) => {
    const { stdout } = await runInProcess(["solve", `${deal}`, "--rules", rules]);
    expect(stdout).toContain(`Deal ${deal} is winnable`);
    expect(referenceEngine.play({ rules, cards: dealCards(deal), moves: movesIn(stdout) }).status).toBe("won");
  });

  test("a lost deal is a success, with its reason where the bound knows it", async () => {
    const { status, stdout } = await runInProcess(["solve", "1", "3"]);
    expect(status).toBe(0);
    expect(stdout).toContain("Deal 3 is unwinnable: draw 22, KH, needs ten piles, and there are only nine.\n");
    expect(stdout).toContain("each of these has to start a pile: K Q Q Q T 4 4 2 2 2.\n");
    expect(stdout).toContain("2 deals: 2 unwinnable.");
  });

  test.each([
    [
      "1",
      /however the first 29 cards may lie, no play places all of draws 30 to 32: KS, 3D and 4H.\nIts best score is 31. 4H then fits nowhere, as on (\w\w[ /]+){30}\w\w.\n$/,
    ],
    ["4 --rules aside", /no play places both draws 19 and 20: 3H and 6S.\n$/],
    ["1 --rules strict --piles 13", /no play places all the cards up to draw 29, AC.\nIts best score is 28./],
    ["1 --budget 0", /draw 44, 4D, needs ten piles.*\n.*\nThe budget ran out before its best score was found.\n$/],
  ])("solve %s says where the deal dies", async (args, words) => {
    expect((await runInProcess(["solve", ...args.split(" ")])).stdout).toMatch(words);
  });

  test("the bound is not given as the reason where cards can be held", async () => {
    const { stdout } = await runInProcess(["solve", "3", "--rules", "strict-waste", "--piles", "2"]);
    expect(stdout).toContain("Deal 3 is unwinnable: no way of playing it");
  });

  test("a spent budget is unknown", async () => {
    expect((await runInProcess(["solve", "6", "--budget", "1"])).stdout).toMatch(/^Deal 6 is unknown: .* --budget/);
  });
});

describe("a position", () => {
  const TEXT = "KH QS JD / KC / 9S 8D / 4C; drawn QD";
  const HAND = ["--rules", "hand", "--piles", "12"];
  const start = dealPosition(parsePosition(TEXT, { rules: "hand", piles: 12 }), 6);
  const endOf = (moves) => statusOf(moves.reduce((position, move) => applyMove(position, move), start));

  test("is solved as deal N, or by its stock, and the result is no deal", async () => {
    const [dealt] = await solved(["--position", TEXT.toLowerCase(), "6", ...HAND]);
    expect(dealt).toMatchObject({ position: TEXT, future: "6", rules: "hand", piles: 12, reason: null });
    expect(endOf(dealt.moves)).toBe("won");
    const file = saved("table.txt", formatPosition(start).replaceAll(/ \/ |; /g, "\r\n"));
    expect(await solved(["--position", file, ...HAND])).toEqual([
      { ...dealt, position: formatPosition(start), future: undefined },
    ]);
    expect((await runInProcess(["solve", "--file", "-"], { input: JSON.stringify(dealt) })).status).toBe(2);
  });

  test("has its solution shown from the card in hand on", async () => {
    const { stdout } = await runInProcess(["solve", "--position", TEXT, "6", ...HAND]);
    expect(stdout).toMatch(/^Deal 6 of the position is winnable.*\n\n.*\n {3}8 {2}QD/);
    expect(endOf(movesIn(stdout).slice(1))).toBe("won");
  });

  test("that is lost as it lies says so", async () => {
    const { stdout } = await runInProcess(["solve", "--position", "KH; drawn 2C", "1", "--piles", "1"]);
    expect(stdout).toBe("Deal 1 of the position is unwinnable: 2C fits no pile.\n");
  });

  test.each([
    [[TEXT], "needs the order of the undrawn cards"],
    [[formatPosition(start), "1"], "has a stock"],
    [["KH", "QS"], "Put the whole position in quotes"],
    [["absent.txt", "1"], "absent.txt: there is no such file"],
    [[TEXT, "--file", "-"], "not both"],
  ])("is refused: %$", async (args, cause) => {
    expect(await runInProcess(["solve", "--position", ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("input", () => {
  test("cards may be one argument or 52", async () => {
    for (const args of [[SIX.join(", ").toLowerCase()], SIX])
      expect(await solved(args)).toMatchObject([{ cards: SIX }]);
  });

  test("what deal, solve and simulate write is read back", async () => {
    const deals = saved("deals.txt", Buffer.from(`\ufeff1\r\n${SIX.join(" ")}\r\n`, "utf16le"));
    const out = join(folder, "out.csv");
    await runCli(["simulate", "--file", deals, "--out", out]);
    const first = await solved(["--file", deals]);
    const printed = saved("printed.jsonl", first.map((line) => JSON.stringify(line)).join("\n"));
    const dealt = (await runInProcess(["deal", "1", "--format", "json"])).stdout;
    expect(await solved(["--file", out, "--file", printed, "--file", "-"], dealt)).toEqual([
      ...first,
      ...first,
      first[0],
    ]);
  });

  test("a title is passed over with a note", async () => {
    const { stderr } = await runInProcess(["solve", "--file", "-"], { input: "sevn\n1\n" });
    expect(stderr).toBe('standard input, line 1: skipped the title "sevn".\n');
  });

  const large = saved("large.txt", "");
  truncateSync(large, MAX_FILE_BYTES + 1);

  test.each([
    [["--file", saved("typo.txt", "1\nsevn\n")], 'typo.txt, line 2: "sevn"'],
    [["--file", join(folder, "absent.txt")], "absent.txt: there is no such file"],
    [["--file", folder], "it is a folder"],
    [["--file", large], "limit of 100,000,000 bytes"],
    [["--file", "/dev/zero"], "limit of 100,000,000 bytes"],
    [["--file", "-"], "standard input has no deals"],
    [[], "Give a deal"],
    [["6", "--file", "-"], "not both"],
    [[large], "--file"],
    [SIX.slice(1), "TH is missing"],
  ])("is refused before any deal is solved: %$", async (args, cause) => {
    const { status, stdout, stderr } = await runInProcess(["solve", ...args]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(cause);
  });
});

describe("through a pipe", () => {
  const args = ["solve", "--file", "-", "--format", "json", "--piles", "1"];
  const numbers = (count) => Array.from({ length: count }, (_, deal) => String(deal));

  test("a megabyte arrives whole at a slow reader", async () => {
    const { child, done } = startCli(args);
    child.stdout.on("data", async () => {
      child.stdout.pause();
      await setTimeout(20);
      child.stdout.resume();
    });
    child.stdin.end(numbers(2500).join("\n"));
    const { status, stdout } = await done;
    expect(status).toBe(0);
    expect(stdout.length).toBeGreaterThan(2 ** 20);
    expect(jsonLines(stdout).map(({ deal }) => deal)).toEqual(numbers(2500));
  });

  test("a reader that leaves early ends the program quietly", async () => {
    const { child, done } = startCli(args);
    child.stdin.end(numbers(20_000).join("\n"));
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: "" });
  });
});
