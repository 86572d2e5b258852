import { closeSync, existsSync, openSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { startCli } from "#test/cli";

describe("standard output", () => {
  test.each([[["--help"]], [["deal", "6"]], [["solve", "6"]], [["simulate", "--deals", "10"]], [["engine"]]])(
    "%j ends quietly when it is closed",
    async (args) => {
      const { child, done } = startCli(args);
      child.stdout.destroy();
      child.stdin.on("error", () => {}).end('{"id":1,"op":"hello"}\n');
      expect(await done).toMatchObject({ status: 0, stderr: "" });
    },
  );

  test.runIf(existsSync("/dev/full"))("that cannot be written is a failed run", async () => {
    const full = openSync("/dev/full", "w");
    const { status, stderr } = await startCli(["deal", "6"], { stdio: ["ignore", full, "pipe"] }).done;
    closeSync(full);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Cannot write to standard output: .*no space left.*\n$/);
  });
});
