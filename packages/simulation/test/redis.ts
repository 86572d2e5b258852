import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, afterEach, beforeAll } from "vitest";
import { describeWith } from "#test/programs";
import { PREFIX, QUEUE_NAME } from "../src/queue/names.ts";
import { until } from "./support.ts";

export const PASSWORD = "open-sesame";

/** A loopback port that was opened and closed again, so that nothing listens on it. */
export async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export function urlOf(port, password = PASSWORD) {
  return `redis://:${password}@127.0.0.1:${port}`;
}

/** Starts a server that keeps nothing on disk. */
export async function startRedis(program, wantedPort, flagsFor = () => []) {
  const port = wantedPort ?? (await closedPort());
  const child = spawn(program, [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--save",
    "",
    "--requirepass",
    PASSWORD,
    ...flagsFor(port),
  ]);
  const closed = once(child, "close");
  let log = "";
  child.stdout.on("data", (text) => {
    log += text;
  });
  await until(() => /ready to accept/i.test(log) || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(`Redis did not start:\n${log}`);
  const stop = async () => {
    child.kill("SIGKILL");
    await closed;
  };
  return { port, url: urlOf(port), stop };
}

/** A `describe` whose body gets a server that is emptied after each test, with a client and the queue of chunks. */
export function describeWithRedis(title, body) {
  describeWith("redis", title, (program) => {
    const shared = { program };
    beforeAll(async () => {
      Object.assign(shared, await startRedis(program));
      shared.client = new Redis(shared.url, { maxRetriesPerRequest: null });
      shared.queue = new Queue(QUEUE_NAME, { connection: shared.client, prefix: PREFIX });
      await shared.queue.waitUntilReady();
    });
    afterEach(() => shared.client.flushall());
    afterAll(async () => {
      shared.client?.disconnect();
      await shared.stop?.();
    });
    body(shared);
  });
}
