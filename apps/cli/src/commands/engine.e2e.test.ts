import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { CLI, jsonLines, runCli, startCli } from "#test/cli";
import { until } from "../../../../packages/protocol/test/processes.ts";

const DEALS = 4000;
const dealRequests = Array.from({ length: DEALS }, (_, id) => `{"id":${id},"op":"deal","deal":"${id}"}\n`).join("");

describe("corner-suite engine", () => {
  it.each([["wasm"], ["reference", "--rules", "strict"]])(
    "passes the suite through the protocol on the %s engine",
    async (engine, ...filter) => {
      const command = [process.execPath, CLI, "engine", "--engine", engine];
      const { status, stdout } = await runCli([
        "conform",
        "--format",
        "json",
        "--timeout",
        "60",
        ...filter,
        "--",
        ...command,
      ]);
      expect(JSON.parse(stdout)).toMatchObject({ engines: [engine], failures: [], skipped: 0 });
      expect(status).toBe(0);
    },
  );

  it("gets a megabyte through a pipe that has filled up, whole", async () => {
    const { child, done } = startCli(["engine"]);
    child.stdout.pause();
    child.stdin.end(dealRequests);
    await until(() => child.stdout.readableLength >= child.stdout.readableHighWaterMark);
    child.stdout.resume();
    const { status, stdout } = await done;
    expect(stdout.length).toBeGreaterThan(2 ** 20);
    expect(jsonLines(stdout).map(({ id }) => id)).toEqual([...Array(DEALS).keys()]);
    expect(status).toBe(0);
  });

  it("ends quietly when its reader goes away", async () => {
    const { child, done } = startCli(["engine"]);
    child.stdin.on("error", () => {}).write(dealRequests);
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: "" });
  });
});
