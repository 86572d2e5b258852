import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { scratchFolder } from "#test/scratch";
import { runWorker, simulate } from "../../test/one-thread.ts";
import { describeWithRedis, startRedis } from "../../test/redis.ts";
import { failureOf } from "../../test/support.ts";
import { checkServer } from "./server-faults.ts";

const folder = scratchFolder();

/** A short run and its worker. Gives what both said. */
async function runWith(options) {
  const [stop, notices] = [new AbortController(), []];
  const shared = { ...options, onNotice: (notice) => notices.push(notice) };
  const worker = runWorker({ ...shared, workers: 1, signal: stop.signal });
  const { won } = await simulate({ ...shared, deals: 6 }).finally(() => stop.abort());
  await worker;
  expect(won).toBe((await simulate({ deals: 6, workers: 1 })).won);
  return notices;
}

describeWithRedis("a server", (redis) => {
  it("that evicts keys is used, with a warning that names the cure", async () => {
    await redis.client.config("SET", "maxmemory-policy", "allkeys-lru");
    onTestFinished(() => redis.client.config("SET", "maxmemory-policy", "noeviction"));
    const warn = vi.spyOn(console, "warn");
    const notices = await runWith({ redis: redis.url });
    expect(notices.filter((notice) => /allkeys-lru.* maxmemory-policy noeviction$/.test(notice))).toHaveLength(2);
    expect(warn).not.toHaveBeenCalled();
  });

  it("whose user lacks a right names it, with a cure that works", async () => {
    await redis.client.acl("SETUSER", "NAME", "on", ">word", "~*", "+@all", "-info");
    const url = `redis://NAME:word@127.0.0.1:${redis.port}`;
    for (const start of [simulate, runWorker]) {
      const { message } = await failureOf(start({ redis: url }));
      expect(message).toMatch(/'info' command\. Give the user .*ACL SETUSER/);
      if (start === runWorker)
        await redis.client.acl(...message.split(": ACL ")[1].split(" ").toSpliced(2, 0, "resetkeys"));
    }
    expect((await runWith({ redis: url })).join()).not.toContain("Trouble");
  });

  it("that wants a client certificate says so, and takes one", async () => {
    const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(folder, name));
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", [...request.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
    const files = ["--tls-cert-file", cert, "--tls-key-file", key, "--tls-ca-cert-file", cert];
    const server = await startRedis(redis.program, undefined, (port) => [
      "--port",
      "0",
      "--tls-port",
      `${port}`,
      ...files,
    ]);
    onTestFinished(server.stop);
    const url = server.url.replace("redis:", "rediss:");
    const refusals = [
      [{ redis: server.url }, "write rediss://"],
      [{ redis: url }, "--redis-ca"],
      [{ redis: url, redisCa: cert }, "--redis-cert and --redis-key"],
      [{ redis: url, redisCert: cert }, "cannot be used for TLS"],
      [{ redis: url, redisCert: join(folder, "none.pem") }, "no such file"],
      [{ redis: server.url, redisCa: cert }, "Certificates are for TLS"],
    ];
    for (const [options, words] of refusals) expect((await failureOf(simulate(options))).message).toContain(words);
    await runWith({ redis: url, redisCa: cert, redisCert: cert, redisKey: key });
  });
});

it.each([
  ["redis_version:4.0.14\r\n", "Use 5.0 or later"],
  ["redis_version:7.0.15\r\nredis_mode:cluster\r\n", "cluster mode"],
])("a server that says %j is refused", (info, words) => {
  expect(() => checkServer({ label: "redis://host" }, info, () => {})).toThrow(words);
});
