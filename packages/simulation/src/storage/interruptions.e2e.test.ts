import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { CLI, runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { simulate } from "../../test/one-thread.ts";
import { startCommand, timeless, until, writeModule } from "../../test/support.ts";

const folder = scratchFolder();
const text = (path) => readFileSync(path, "utf8");
const savedDeals = (path) => (existsSync(path) ? JSON.parse(text(path)).checkpoint.totals.deals : 0);

function filesOf(name) {
  const [checkpoint, out] = [join(folder, `${name}.json`), join(folder, `${name}.csv`)];
  return { checkpoint, out, flags: ["--checkpoint", checkpoint, "--out", out] };
}

async function expectUnbroken(options, { stdout, status }, out) {
  const { details: _, ...unbroken } = await simulate({ ...options, out: `${out}.unbroken` });
  expect(status).toBe(0);
  expect(timeless(JSON.parse(stdout))).toEqual(timeless(unbroken));
  expect(text(out) === text(`${out}.unbroken`)).toBe(true);
}

describe("a local run", () => {
  it("gives the unbroken result after kill -9 and Ctrl-C, and keeps a second run out meanwhile", async () => {
    // The player dawdles when it is told to, so the run is sure to be in its middle when it is killed.
    const player = writeModule(
      folder,
      "dawdler",
      `const nothing = new Int32Array(new SharedArrayBuffer(4));
      export default (view, { legal, random }) => {
        if (process.env.DAWDLE && view.unseen.length === 52) Atomics.wait(nothing, 0, 0, 200);
        return view.drawn ? legal[Math.floor(random() * legal.length)] : "d";
      };`,
    );
    const args = ["simulate", "--deals", "600", "--player", player, "--workers", "2", "--format", "json"];
    const { checkpoint, out, flags } = filesOf("killed");

    const killed = startCommand([...args, ...flags], { DAWDLE: "yes" });
    await until(() => savedDeals(checkpoint) > 0);
    killed.child.kill("SIGSTOP");
    expect(await runCli([...args, ...flags])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("in use by another run"),
    });
    await killed.kill();

    const saved = savedDeals(checkpoint);
    const interrupted = startCommand([...args, ...flags], { DAWDLE: "yes" });
    await until(() => savedDeals(checkpoint) > saved);
    const { status, stdout } = await interrupted.kill("SIGINT");
    expect(status).toBe(130);
    expect(JSON.parse(stdout)).toMatchObject({ partial: true, deals: savedDeals(checkpoint), plannedDeals: 600 });

    await expectUnbroken({ deals: 600, player }, await runCli([...args, ...flags]), out);
    expect(readdirSync(folder).filter((name) => /lock|saving|tmp/.test(name))).toEqual([]);
  });

  it("of a trillion deals, killed and resumed, has the rows and the count of its first deals", async () => {
    const { checkpoint, out, flags } = filesOf("endless");
    let printed = "";
    for (const signal of ["SIGKILL", "SIGINT"]) {
      const saved = savedDeals(checkpoint);
      const run = startCommand(["simulate", "--deals", "1e12", "--workers", "1", ...flags]);
      await until(() => savedDeals(checkpoint) > saved);
      printed = (await run.kill(signal)).stdout;
    }
    const unbroken = await runCli(["simulate", "--deals", `${savedDeals(checkpoint)}`, "--out", `${out}.unbroken`]);
    expect(printed).toMatch(/^Partial result: the run stopped after [\d,]+ of 1,000,000,000,000 deals/);
    expect(printed).toContain(unbroken.stdout.split("\nSpeed")[0]);
    expect(text(out) === text(`${out}.unbroken`)).toBe(true);
  });

  it("goes on though a virus scanner holds each of its files for a moment", async () => {
    const scanner = writeModule(
      folder,
      "scanner",
      `import fs from "node:fs";
      for (const name of ["rename", "writeFile"]) {
        const real = fs[name];
        let calls = 0;
        fs[name] = (...args) => {
          if (calls++ % 2) return real(...args);
          console.error("held", name);
          args.at(-1)(Object.assign(new Error("held"), { code: "EPERM" }));
        };
      }`,
    );
    const { out, flags } = filesOf("scanned");
    const args = ["simulate", "--deals", "100", "--workers", "1", "--format", "json", ...flags];
    const ended = await startCommand(args, { NODE_OPTIONS: `--import=${pathToFileURL(scanner)}` }).done;
    expect(ended.stderr).toContain("held writeFile\nheld rename");
    await expectUnbroken({ deals: 100 }, ended, out);
  });

  it.each([
    ["the CSV", 100],
    ["the checkpoint", 1],
  ])("gives the unbroken result after there was no room for %s", async (name, blocks) => {
    const args = ["simulate", "--deals", "20000", "--workers", "1", "--format", "json"];
    const { out, flags } = filesOf(name);
    const limited = ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, CLI, ...args, ...flags];
    const { status, stderr } = spawnSync("sh", limited, { encoding: "utf8" });
    expect(status).toBe(1);
    expect(stderr).toMatch(/^.* could not be written: .* the same command goes on from the last save\.\n$/);
    expect(readdirSync(folder).filter((file) => file.endsWith(".saving"))).toEqual([]);
    await expectUnbroken({ deals: 20_000 }, await runCli([...args, ...flags]), out);
  });
});
