import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { CLI, runCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { startProgram } from "#test/shell";

const installed = scratchFolder();

describe("play", () => {
  let server: ReturnType<typeof startProgram>;
  let address: URL;

  beforeAll(async () => {
    cpSync(dirname(CLI), installed, { recursive: true });
    writeFileSync(join(installed, "package.json"), '{"type":"module"}');
    server = startProgram(process.execPath, [join(installed, "cli.js"), "play", "--port", "0"]);
    address = new URL(await once(server.child.stdout, "data"));
  });
  afterAll(() => server.child.kill() && server.done);

  /** Unlike fetch, this sends the path as it is written. */
  async function request(path, options = {}) {
    const target = { host: address.hostname, port: address.port, path, agent: false };
    const [response] = await once(get({ ...target, ...options }), "response");
    return { status: response.statusCode, headers: response.headers, body: (await response.toArray()).join("") };
  }

  it("prints the loopback address that it is bound to, and serves the game there", async () => {
    expect(server.output.stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\n$/);
    expect((await request("/?deal=6")).body).toContain("<corner-suite");
    expect((await request("/corner-suite.js")).headers["content-type"]).toContain("javascript");
    expect((await request("/examples/react?a=1")).headers.location).toBe("/examples/react/?a=1");
  });

  it("has a browser check for a newer file each time", async () => {
    expect((await request("/corner-suite.js")).headers["cache-control"]).toBe("no-cache");
  });

  it("serves the whole of a file that was rebuilt while it ran", async () => {
    const longer = `${(await request("/theme.css")).body}/* rebuilt */`;
    writeFileSync(join(installed, "site/theme.css"), longer);
    expect((await request("/theme.css")).body).toBe(longer);
  });

  it.each(["/../cli.js", "/%2e%2e/cli.js", "/..%2fcli.js", "/..\\cli.js", "/examples/../../cli.js", "/%00", "/%"])(
    "serves nothing outside the site: %s",
    async (path) => expect((await request(path)).status).toBe(404),
  );

  it.each([
    ["/", { headers: { range: "bytes=10-5" } }, 416],
    ["/", { headers: { range: "bytes=99999999-" } }, 416],
    ["/", { headers: { range: "bytes=-5" } }, 206],
    ["/", { headers: { range: "lines" } }, 200],
    ["/", { headers: { "if-match": '"other"' } }, 412],
    ["/", { method: "DELETE" }, 404],
    [`/${"long".repeat(2000)}`, {}, 404],
    ["http://[/", {}, 400],
  ])("answers an odd request and goes on: %#", async (path, options, status) => {
    expect((await request(path, options)).status).toBe(status);
    expect((await request("/")).status).toBe(200);
  });

  it("explains a port that is in use, or is no port", async () => {
    expect(await runCli(["play", "--port", address.port])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(`Port ${address.port} is in use.`),
    });
    expect(await runCli(["play", "--port", "70000"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("0 to 65535"),
    });
  });
});
