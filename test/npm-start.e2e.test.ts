import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeEach, describe, expect, test } from "vitest";
import { scratchFolder } from "#test/scratch";
import { startProgram, userEnvironment } from "#test/shell";
import { root, workspaceFolders } from "../scripts/bundle/workspaces.mjs";

const checkout = join(realpathSync(scratchFolder()), "a checkout");
const inCheckout = (path) => join(checkout, path);
const COMMAND = "packages/engine/src/command.mjs";
const LOCK = "packages/simulation/src/storage/lock.mjs";

function copy(from, to = from) {
  mkdirSync(dirname(inCheckout(to)), { recursive: true });
  cpSync(join(root, from), inCheckout(to), { recursive: true });
}

// The real scripts and manifests, with stand-ins for the install, the build and the command.
beforeEach(() => {
  rmSync(checkout, { recursive: true, force: true });
  const manifests = workspaceFolders().map((folder) => relative(root, join(folder, "package.json")));
  for (const path of ["scripts", "package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml", ...manifests]) copy(path);
  copy(LOCK);
  copy("test/fixtures/stand-in-command.mjs", COMMAND);
  copy("test/fixtures/stand-in-npm.sh", "node_modules/.bin/npm");
});

function npmStart(args, options = {}) {
  return startProgram("npm", ["start", "--silent", "--", ...args], {
    cwd: checkout,
    env: userEnvironment(),
    ...options,
  });
}

/** The steps that a start takes before it runs the command. This leaves out npm itself, which is slow to start. */
async function stepsOfStart() {
  writeFileSync(inCheckout("steps.log"), "");
  const env = { ...userEnvironment(), PATH: `${inCheckout("node_modules/.bin")}:${process.env.PATH}` };
  const { status } = await startProgram(process.execPath, ["scripts/run.mjs", "start", "exit", "7"], {
    cwd: checkout,
    env,
  }).done;
  expect(status).toBe(7);
  return readFileSync(inCheckout("steps.log"), "utf8").split("\n").filter(Boolean);
}

describe("the set-up", () => {
  test("repeats only the steps that a change calls for", async () => {
    expect(await stepsOfStart()).toEqual(["install", "build"]);
    expect(await stepsOfStart()).toEqual([]);
    const changes = [
      [() => writeFileSync(inCheckout("packages/engine/src/new.test.ts"), ""), []],
      [() => appendFileSync(inCheckout(COMMAND), "\n"), ["build"]],
      [() => writeFileSync(inCheckout("apps/play/page.html"), ""), ["build"]],
      [() => rmSync(inCheckout("apps/play/page.html")), ["build"]],
      [() => writeFileSync(inCheckout("dist/cli.js"), "// of some other build"), ["build"]],
      [() => appendFileSync(inCheckout("pnpm-lock.yaml"), "\n"), ["install", "build"]],
      [() => rmSync(inCheckout("node_modules/library"), { recursive: true }), ["install", "build"]],
    ];
    for (const [change, steps] of changes) {
      change();
      expect(await stepsOfStart(), String(change)).toEqual(steps);
    }
  });

  test("leaves the types in dist, for a pack that runs no script", async () => {
    await stepsOfStart();
    expect(readdirSync(inCheckout("dist"))).toContain("index.d.ts");
  });

  test("leaves no chunk of an earlier build", async () => {
    const chunks = ["dist/old-chunk.js", "packages/element/build/old-chunk.js"];
    for (const chunk of chunks) copy("LICENSE", chunk);
    await stepsOfStart();
    expect(chunks.map(inCheckout).filter(existsSync)).toEqual([]);
  });

  test("is done once for two starts at the same time, and past the lock of one that was killed", async () => {
    mkdirSync(inCheckout(".turbo"));
    const leaveLocked = `import("./${LOCK}").then(({ tryLock }) => tryLock(".turbo/set-up"))`;
    expect((await startProgram(process.execPath, ["-e", leaveLocked], { cwd: checkout }).done).status).toBe(0);
    await stepsOfStart();
    writeFileSync(inCheckout("steps.log"), "");
    appendFileSync(inCheckout(COMMAND), "\n");
    const results = await Promise.all([npmStart(["exit", "0"]).done, npmStart(["exit", "0"]).done]);
    expect(results.map(({ status }) => status)).toEqual([0, 0]);
    expect(readFileSync(inCheckout("steps.log"), "utf8")).toBe("build\n");
  });

  test("shows a failed build, and does not run the last good one", async () => {
    await stepsOfStart();
    writeFileSync(inCheckout("packages/engine/src/broken"), "");
    const { status, stdout, stderr } = await npmStart(["where"]).done;
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(/chatter of the build\s+Building failed\.\n$/);
  });
});

describe("the command", () => {
  test("runs in the user's folder with the user's words, and has standard output to itself", async () => {
    const args = ["two words", "--", "$HOME", "--silent"];
    const { stdout, stderr } = await npmStart(["where", ...args], { cwd: inCheckout("apps") }).done;
    expect(JSON.parse(stdout)).toEqual({ cwd: inCheckout("apps"), args });
    expect(stderr).toBe("Installing dependencies...\nBuilding...\n");
  });

  test("gives npm its exit status", async () => {
    expect((await npmStart(["exit", "2"]).done).status).toBe(2);
  });

  const patience = { timeout: 60_000 };
  test.each([
    ["SIGINT", "the process group, as by Ctrl-C", -1],
    ["SIGTERM", "npm alone", 1],
  ])("gets %s once when it is sent to %s", async (signal, _, sign) => {
    const { child, output, done } = npmStart(["listen"], { detached: true });
    await expect.poll(() => output.stdout, patience).toContain("ready");
    process.kill(sign * child.pid, signal);
    await expect.poll(() => output.stdout, patience).toContain(signal);
    await setTimeout(500);
    child.stdin.end();
    expect(await done).toMatchObject({ status: 0, stdout: `ready\n${signal}\n` });
  });

  test("that dies of a signal ends npm with the same one", async () => {
    const { child, output, done } = npmStart(["wait"]);
    await expect.poll(() => output.stdout, patience).toContain("ready");
    child.kill("SIGINT");
    expect((await done).signal).toBe("SIGINT");
  });
});
