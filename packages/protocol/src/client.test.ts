import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { buildSync } from "esbuild";
import { describe, expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "#test/scratch";
import { outputOf, startProgram } from "#test/shell";
import { expectEnded, stopClock, until } from "../test/processes.ts";
import { ProtocolClient } from "./client.ts";

const folder = scratchFolder();
const WITH_CHILD = 'sleep 600 & echo "pids $$ $!" >&2';
const ping = (number) => ({ op: "ping", number });

/** A request is its own answer, so `cat` speaks the protocol. */
function clientOf(script) {
  const client = new ProtocolClient(
    { command: ["sh", "-c", script], cwd: folder },
    { timeoutSeconds: 100, noun: "player" },
  );
  onTestFinished(() => client.stop());
  return client;
}

const outcomeOf = (answer) => answer.catch(({ message }) => message);

describe("requests that overlap", () => {
  it("are all sent before the first answer, and answered in order", async () => {
    const client = clientOf("head -n 3 > kept; cat kept");
    const requests = [1, 2, 3].map(ping);
    expect(await Promise.all(requests.map((request) => client.ask(request)))).toEqual(requests);
    await client.finish();
  });

  it("may be more than a pipe holds", async () => {
    const client = clientOf("cat");
    const requests = Array.from({ length: 300 }, () => ping("x".repeat(10_000)));
    expect(await Promise.all(requests.map((request) => client.ask(request)))).toEqual(requests);
  });

  it("are each timed from the answer before", async () => {
    const pass = stopClock();
    const client = clientOf('while read -r line; do until rm go 2>/dev/null; do sleep 0.01; done; echo "$line"; done');
    const answers = [1, 2, 3].map((number) => outcomeOf(client.ask(ping(number))));
    for (const number of [1, 2]) {
      await pass(99);
      writeFileSync(join(folder, "go"), "");
      expect(await answers[number - 1]).toEqual(ping(number));
    }
    await pass(100);
    expect(await answers[2]).toContain("The player timed out: no answer came within 100 s.");
  });

  it("keep the answers that came before a crash, and the next request starts afresh", async () => {
    const client = clientOf(`${WITH_CHILD}; read -r line; echo "$line"; echo last words >&2; exit 3`);
    const crash = "The player exited with status 3 and gave no answer.";
    expect(await Promise.all([1, 2, 3].map((n) => outcomeOf(client.ask(ping(n)))))).toEqual([ping(1), crash, crash]);
    expect(client.stderr()).toMatch(/last words\n$/);
    await expectEnded(client.stderr());
    expect(await client.ask(ping(4))).toEqual(ping(4));
  });
});

it("a program that floods its standard error is still heard, and only the end is kept", async () => {
  const client = clientOf("yes | head -c 3000000 >&2; cat");
  expect(await client.ask(ping(1))).toEqual(ping(1));
  expect(client.stderr()).toHaveLength(2000);
});

it("a program that outlives its input is killed with its children", async () => {
  const pass = stopClock();
  const client = clientOf(`${WITH_CHILD}; cat; touch ended; wait`);
  await client.ask(ping(1));
  const end = outcomeOf(client.finish());
  await until(() => existsSync(join(folder, "ended")));
  await pass(100);
  expect(await end).toBe("The player was still running 100 s after its input ended.");
  await expectEnded(client.stderr());
});

it("a .cmd file is started through the command interpreter on Windows, with its arguments escaped", async () => {
  const [windows, interpreter] = [join(folder, "windows.cjs"), join(folder, "cmd.exe")];
  writeFileSync(interpreter, '#!/bin/sh\necho "$@" >&2; cat', { mode: 0o755 });
  const contents = `
    Object.defineProperty(process, "platform", { value: "win32" });
    const { ProtocolClient } = require("./client.ts");
    const client = new ProtocolClient({ command: ["my engine.cmd", "a&b"] }, { timeoutSeconds: 100, noun: "engine" });
    client.ask({ op: "ping" }).then(() => client.finish()).then(() => console.log(client.stderr()));`;
  buildSync({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, platform: "node", outfile: windows });
  writeFileSync(join(folder, "my engine.cmd"), "@echo off");
  const options = { cwd: folder, env: { ...process.env, comspec: interpreter, PATHEXT: ".cmd" } };
  expect((await outputOf(process.execPath, [windows], options)).trim()).toBe('/d /s /c "my^ engine.cmd ^"a^&b^""');
});

it("a missing folder is not blamed on the program", async () => {
  const client = new ProtocolClient({ command: ["cat"], cwd: "nowhere" }, { timeoutSeconds: 100, noun: "engine" });
  expect(await outcomeOf(client.ask(ping(1)))).toContain("there is no folder nowhere");
});

describe("no process outlives", () => {
  const owner = join(folder, "owner.cjs");
  const contents = `
    import { ProtocolClient } from "./client.ts";
    const command = ["sh", "-c", ${JSON.stringify(`${WITH_CHILD}; wait`)}];
    const client = new ProtocolClient({ command }, { timeoutSeconds: 600, noun: "player" });
    client.ask({ op: "ping" });
    setInterval(() => client.stderr() && console.log(client.stderr()), 10);`;
  buildSync({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, platform: "node", outfile: owner });

  it.each(["SIGINT", "SIGHUP", "SIGKILL"])("an owner that gets %s", async (signal) => {
    const { child, done } = startProgram(process.execPath, [owner]);
    const [pids] = await once(child.stdout, "data");
    child.kill(signal);
    expect(await done).toMatchObject({ signal });
    await expectEnded(pids);
  });

  it("a thread that is terminated", async () => {
    const thread = new Worker(owner, { stdout: true });
    const [pids] = await once(thread.stdout, "data");
    await thread.terminate();
    await expectEnded(String(pids));
  });
});
