import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { VERSION } from "@corner-suite/engine/version";
import { simulate } from "corner-suite/simulation";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { closedPort, describeWithRedis, PASSWORD, startRedis, urlOf } from "../../test/redis.ts";
import { failureOf, startCommand, timeless, until, writeModule } from "../../test/support.ts";

const folder = scratchFolder();
const text = (path) => readFileSync(path, "utf8");
const startWorker = (url, env) =>
  startCommand(["worker", "--redis", url, "--workers", "1", "--lock-seconds", "1"], env);

/** An environment in which the command's scripts are changed by this function as they are loaded. */
function changing(name, change) {
  const hooks = writeModule(
    folder,
    `${name}-hooks`,
    `export async function load(url, context, next) {
      const loaded = await next(url, context);
      return url.includes("/dist/") && loaded.source ? { ...loaded, source: (${change})(String(loaded.source)) } : loaded;
    }`,
  );
  const setUp = writeModule(
    folder,
    name,
    `import { register } from "node:module"; register("${pathToFileURL(hooks)}");`,
  );
  return { NODE_OPTIONS: `--import=${pathToFileURL(setUp)}` };
}

describeWithRedis("a distributed run", (redis) => {
  it("gives the unbroken result after a worker and then the submitting command are killed in mid-run", async () => {
    const [out, checkpoint, local] = ["queued.csv", "queued.json", "local.csv"].map((name) => join(folder, name));
    const run = ["simulate", "--deals", "25000", "--player", "random", "--format", "json"];
    const submit = () => startCommand([...run, "--redis", redis.url, "--out", out]);
    const savedDeals = async () => {
      const [key] = await redis.client.keys("corner-suite:run:*");
      return JSON.parse(await redis.client.get(key)).checkpoint.totals.deals;
    };
    /** Kills a worker that holds a chunk, after the CSV has grown. */
    const killInMidChunk = async (worker) => {
      const size = statSync(out).size;
      await until(async () => {
        worker.child.kill("SIGSTOP");
        if (statSync(out).size > size && (await redis.queue.getActiveCount()) > 0) return true;
        return !worker.child.kill("SIGCONT");
      }, 5);
      return worker.kill();
    };

    const first = submit();
    await first.says("Waiting for a worker");
    await until(() => existsSync(out) && statSync(out).size > 0);
    const printed = [await killInMidChunk(startWorker(redis.url))];
    await until(async () => (await savedDeals()) > 0);
    printed.push(await first.kill());
    expect(await savedDeals()).toBeLessThan(25_000);

    const second = submit();
    await second.says("Going on after");
    printed.push(await killInMidChunk(startWorker(redis.url)));
    expect(second.child.exitCode).toBe(null);
    const last = startWorker(redis.url);
    const { status, stdout } = await second.done;
    expect(status).toBe(0);
    expect(timeless(JSON.parse(stdout))).toEqual(timeless(JSON.parse((await runCli([...run, "--out", local])).stdout)));
    expect(text(out) === text(local)).toBe(true);

    const stopped = await last.kill("SIGINT");
    expect(stopped).toMatchObject({ status: 0, stderr: expect.stringContaining("Stopped, after") });
    const again = await runCli([...run, "--redis", redis.url, "--out", out, "--checkpoint", checkpoint]);
    expect(again.stdout).toBe(stdout);
    const stored = await redis.client.mget(await redis.client.keys("corner-suite:run:*"));
    expect(JSON.stringify([printed, second.output, stopped, again, stored, text(checkpoint)])).not.toContain(PASSWORD);
  });

  it("is refused by a worker of another version, and both say so", async () => {
    const env = changing("other-version", (code) => code.replace(/\bVERSION = "[\d.]+"/, 'VERSION = "0.0.1"'));
    const stranger = startWorker(redis.url, env);
    const run = startCommand(["simulate", "--deals", "100", "--redis", redis.url]);
    await stranger.says(`Refusing a run of version ${VERSION}`);
    await run.says("A worker of version 0.0.1");
    expect((await stranger.kill("SIGTERM")).stderr).toContain("after 0 deals");
    expect(run.child.exitCode).toBe(null);
  });

  it("goes on when Redis comes back empty, and fails when it stays away", async () => {
    let server = await startRedis(redis.program);
    onTestFinished(() => server.stop());
    const worker = startWorker(server.url);
    await worker.says("Connected");
    worker.child.kill("SIGSTOP");
    const run = startCommand(["simulate", "--deals", "1000", "--redis", server.url, "--format", "json"]);
    const slower = startCommand(["simulate", "--deals", "1e12", "--redis", server.url]);
    await Promise.all([run.says("worker"), slower.says("worker")]);
    await server.stop();
    server = await startRedis(redis.program, server.port);
    worker.child.kill("SIGCONT");
    expect(JSON.parse((await run.done).stdout)).toMatchObject({ deals: 1000, partial: false });
    await server.stop();
    expect(await slower.done).toMatchObject({ status: 1, stderr: expect.stringContaining("the same command goes on") });
    // By now BullMQ has given up its wait for a job, and is trying to connect again by itself.
    expect(await worker.kill("SIGINT")).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/Lost the connection.*\nStopped.*\n$/),
    });
  });

  it("fails on a wrong password without printing it", async () => {
    const { status, stderr } = await runCli(["simulate", "--redis", urlOf(redis.port, "not-this-one")]);
    expect(status).toBe(1);
    expect(stderr).toContain("WRONGPASS");
    expect(stderr).not.toContain("not-this-one");
  });
});

describe("without Redis", () => {
  it.each(["simulate", "worker"])("%s fails and does not wait for it", async (command) => {
    const port = await closedPort();
    const { status, stderr } = await runCli([command, "--redis", urlOf(port)]);
    expect(status).toBe(1);
    expect(stderr).toContain(`Redis at redis://127.0.0.1:${port} cannot be used`);
    expect(stderr).not.toContain(PASSWORD);
  });

  it("a server that never answers is given up", async () => {
    const silent = createServer((socket) => socket.on("error", () => {})).listen(0, "127.0.0.1");
    onTestFinished(() => void silent.close());
    await once(silent, "listening");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    silent.once("connection", () => vi.advanceTimersByTime(4000));
    expect((await failureOf(simulate({ redis: urlOf(silent.address().port) }))).code).toBe("redis-failed");
  });

  it("a mistyped flag does not give the password away", async () => {
    const { status, stderr } = await runCli(["simulate", `--redsi=${urlOf(await closedPort())}`]);
    expect(status).toBe(2);
    expect(stderr).toContain("--redsi=redis://***@127.0.0.1");
  });

  it("a local run loads none of the queue's libraries", async () => {
    const env = changing("no-queue", (code) =>
      /node_modules\/(bullmq|ioredis)\//.test(code) ? `throw new Error("loaded");\n${code}` : code,
    );
    expect((await startCommand(["simulate", "--deals", "10"], env).done).status).toBe(0);
    expect((await startCommand(["simulate", "--redis", urlOf(await closedPort())], env).done).stderr).toContain(
      "loaded",
    );
  });
});
