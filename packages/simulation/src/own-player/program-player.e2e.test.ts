import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dealCards } from "@corner-suite/engine";
import { describe, expect, it } from "vitest";
import { jsonLines, runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { expectEnded } from "../../../protocol/test/processes.ts";
import { simulate, sweep } from "../../test/one-thread.ts";
import { failureOf, startCommand, stopEarly, timeless, until, writeModule } from "../../test/support.ts";
import { findPlayer } from "./source.ts";

const folder = scratchFolder();
const text = (path) => readFileSync(path, "utf8");
const HELLO = { protocol: 1, name: "test", rules: ["standard"], ops: ["turn"] };

/** A program that plays by its seed, and runs `first` before each answer. It logs its start, requests and end. */
function program(name, first = "", hello = HELLO) {
  const log = join(folder, `${name}.log`);
  const code = `
    import { spawn } from "node:child_process";
    import { appendFileSync } from "node:fs";
    const log = (line) => appendFileSync(process.argv[2], line + "\\n");
    const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    log("pids " + process.pid + " " + spawn("sleep", ["600"], { stdio: "ignore" }).pid);
    let rest = "";
    for await (const text of process.stdin.setEncoding("utf8")) {
      const lines = (rest + text).split("\\n");
      rest = lines.pop();
      for (const { id, op, view, legal, seed, ...others } of lines.map((line) => JSON.parse(line))) {
        let answer = op === "hello" ? ${JSON.stringify(hello)} : { moves: [view.drawn ? legal[seed % legal.length] : "d"] };
        if (op === "turn") { ${first} }
        console.log(JSON.stringify({ id, ...answer }));
      }
    }
    log("end");
    process.exit();`;
  const command = [process.execPath, writeModule(folder, name, code), log];
  const starts = () => text(log).match(/^pids.*/gm);
  return { command, log, starts, expectGone: () => Promise.all(starts().map(expectEnded)) };
}

describe("a player's program", () => {
  it("is the last player, with one process a worker, several games at once and only the fair view", async () => {
    const watcher = program("watcher", "log(JSON.stringify([lines.length, Object.keys(view), others]));");
    const out = join(folder, "rows.csv");
    const flags = ["--deals", "40", "--player", "random", "--workers", "2", "--out", out, "--format", "json"];
    const [random, own] = jsonLines((await runCli(["simulate", ...flags, "--", ...watcher.command])).stdout);
    expect(own).toMatchObject({ player: watcher.command.join(" "), sawStock: false, seed: 0 });
    expect(own.comparisons).toMatchObject([
      { against: "random", scoreDifference: expect.closeTo(own.meanScore - random.meanScore) },
    ]);
    expect(own.command).toMatch(/--player random --seed 0 --engine wasm -- \S+ \S+watcher.mjs \S+$/);
    expect(text(out).trim().split("\n")).toHaveLength(81);
    const seen = text(watcher.log)
      .match(/^\[.*/gm)
      .map((line) => JSON.parse(line));
    expect(Math.max(...seen.map(([open]) => open))).toBeGreaterThan(1);
    expect(new Set(seen.map(([, ...shown]) => JSON.stringify(shown)))).toEqual(
      new Set(['[["rules","piles","drawn","held","unseen"],{}]']),
    );
    expect(watcher.starts()).toHaveLength(2);
    expect(text(watcher.log).match(/^end$/gm)).toHaveLength(2);
    await watcher.expectGone();
  });

  it("plays as a module does, from a position and across a checkpoint", async () => {
    const twin = (view, { legal }) => (view.drawn ? legal[0] : "d");
    const { command } = program("twin", "if (view.drawn) answer.moves = [legal[0]];");
    const options = { deals: 60, position: "KH QS / 7C; drawn 6D", workers: 1, player: [twin, { command }] };
    const checkpoint = join(folder, "twin.json");
    expect((await sweep({ ...options, checkpoint, ...stopEarly() }))[0].partial).toBe(true);
    const [module, own] = await sweep({ ...options, checkpoint });
    expect(timeless(own)).toMatchObject({ deals: 60, details: module.details, comparisons: [{ scoreDifference: 0 }] });
  });

  it("gets a seed that does not give the deal of a position away", async () => {
    const { command, log } = program("seeds", "if (view.unseen.length === 51 && !view.drawn) log('seed ' + seed);");
    await simulate({ deals: 3, position: "KH", seed: 5 * 2 ** 32, workers: 1, player: { command } });
    expect(text(log).match(/^seed.*/gm)).toEqual(["seed 5", "seed 5", "seed 5"]);
  });

  it("has a revision that follows its script, and not its log", () => {
    const { command } = program("revised");
    const before = findPlayer({ command }).revision;
    writeModule(folder, "revised", "");
    expect(findPlayer({ command }).revision).not.toBe(before);
    expect(findPlayer({ command: [...command.slice(0, 2), join(folder, "rows.csv")] }).files).toEqual([command[1]]);
  });

  it("is never sent to the queue, or started from a stray word", async () => {
    const error = await failureOf(simulate({ redis: "unused", player: { command: ["python3"] } }));
    expect(error.code).toBe("own-player-is-local");
    expect(await runCli(["simulate", "1000"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("after --"),
    });
  });
});

describe("a faulty program", () => {
  const [first, second] = dealCards(57);
  const on57 = (fault) =>
    `if (view.drawn === "${second}" && view.unseen.length === 50 && view.piles.flat()[0] === "${first}") {
      console.error("last words"); ${fault}
    }`;

  it.each([
    ["crashes", "process.exit(3);", "exited with status 3"],
    ["floods", "for (;;) await new Promise((go) => process.stdout.write('x'.repeat(1e5), go));", "flooded its output"],
    ["chatters", "console.log('thinking');", '"thinking", which is not JSON'],
    ["moves-illegally", "answer.moves = ['d'];", "must be placed first"],
    ["goes-on", "answer.moves.push('d', 'd');", "Nothing may follow a draw"],
    ["passes", "answer.moves = [];", "no moves"],
    ["complains", "answer = { error: 'no idea' };", "answered with an error: no idea"],
  ])("that %s gets an error with the deal and its last words, and is gone", async (name, fault, words) => {
    const { command, expectGone } = program(name, on57(fault));
    const { message } = await failureOf(simulate({ from: 50, deals: 20, workers: 1, player: { command } }));
    expect(message).toMatch(/^On deal 57, the player .*standard error:\n {2}last words$/s);
    expect(message).toContain(words);
    await expectGone();
  });

  it("that hangs gets one too", async () => {
    const { command, expectGone } = program("hangs", "hang();");
    const { message } = await failureOf(simulate({ from: 57, deals: 1, playerTimeout: 0.1, player: { command } }));
    expect(message).toMatch(/^On deal 57, .* no answer came within 0.1 s/);
    await expectGone();
  });

  it.each(["SIGINT", "SIGKILL"])("that hangs does not outlive a command that gets %s", async (signal) => {
    const { command, log, expectGone } = program(signal, "log('asked'); hang();");
    const run = startCommand(["simulate", "--workers", "1", "--player-timeout", "600", "--", ...command]);
    await until(() => existsSync(log) && text(log).includes("asked"));
    await run.kill(signal);
    await expectGone();
  });

  it.each([
    ["is not there", { command: [join(folder, "none")] }, "was not found"],
    ["is an engine", program("engine", "", { ...HELLO, ops: ["deal"] }), 'does not list "turn"'],
    ["lacks the rules", program("other", "", { ...HELLO, rules: ["hand"] }), "does not play the standard rules"],
  ])("that %s is refused as bad input", async (_, { command }, words) => {
    const error = await failureOf(simulate({ deals: 1, player: { command } }));
    expect(error).toMatchObject({ name: "InputError", message: expect.stringContaining(words) });
  });
});
