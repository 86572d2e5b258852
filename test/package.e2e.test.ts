import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { linksIn } from "#test/markdown";
import { scratchFolder } from "#test/scratch";
import { outputOf, userEnvironment } from "#test/shell";
import { readManifest, root } from "../scripts/bundle/workspaces.mjs";

const MINUTES = 60_000;
const scratch = scratchFolder();
const manifest = readManifest(root);
const tarball = join(scratch, `${manifest.name}-${manifest.version}.tgz`);
const tool = (name) => join(root, "node_modules/.bin", name);

const ENTRY_POINTS = Object.keys(manifest.exports)
  .filter((path) => manifest.exports[path].types)
  .map((path) => `corner-suite${path.slice(1)}`);
const FOR_BROWSERS = ENTRY_POINTS.filter((name) => !/simulation|conformance/.test(name));

beforeAll(async () => {
  // Other tests are running what is in dist, so `prepare` must leave it alone. The install from git runs it in full.
  const env = { ...userEnvironment(), CORNER_SUITE_SETTING_UP: "1" };
  await outputOf("npm", ["pack", "--pack-destination", scratch], { cwd: root, env });
});

/** A repository of the working tree as it stands, committed or not. */
function gitUrl() {
  const repository = join(scratch, "repository");
  const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });
  const isSource = (path) => !/[/\\](?:node_modules|dist|build|\.turbo|\.git)$/.test(path.slice(root.length - 1));
  cpSync(root, repository, { recursive: true, filter: isSource });
  git(repository, "init", "--quiet");
  git(repository, "add", "--all");
  git(repository, "-c", "user.name=test", "-c", "user.email=test", "commit", "--quiet", "--no-gpg-sign", "-m", "Test");
  return `git+${pathToFileURL(repository)}`;
}

/** Installs with the npm that NPM_BIN names, on the Node beside it, or else with the one on the PATH. */
function npmInstall(cwd, args) {
  // The install from git builds the same sources as this checkout has, so it may use what was built here.
  const env = { ...userEnvironment(), TURBO_CACHE_DIR: join(root, ".turbo/cache") };
  if (env.NPM_BIN) env.PATH = `${dirname(env.NPM_BIN)}${delimiter}${env.PATH}`;
  return outputOf("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", ...args], { cwd, env });
}

const readme = readFileSync(join(root, "README.md"), "utf8");
const [, gitFlag] = readme.match(/^npm install (\S+) git\+/m);

describe.each([
  ["a tarball", () => [tarball], ["nodenext", "preserve"]],
  ["a git URL", () => [gitFlag, gitUrl()], ["nodenext"]],
])("installed from %s", (source, args, modules) => {
  const project = join(scratch, source);
  const run = (command, ...args) => outputOf(command, args, { cwd: project });

  beforeAll(async () => {
    cpSync(join(root, "test/fixtures/consumer"), project, { recursive: true });
    writeFileSync(join(project, "package.json"), '{ "private": true, "type": "module" }');
    await npmInstall(project, args());
  }, 10 * MINUTES);

  /** The module kind `preserve` resolves imports as a bundler does. */
  function typeCheck(file, module, ...flags) {
    const strict = ["--noEmit", "--strict", "--exactOptionalPropertyTypes", "--skipLibCheck", "false"];
    return run(tool("tsc"), ...strict, "--target", "es2022", "--module", module, ...flags, file);
  }

  test("the command solves, and simulates in threads", async () => {
    const command = join(project, "node_modules/.bin/corner-suite");
    expect(await run(command, "--version")).toBe(`${manifest.version}\n`);
    expect(JSON.parse(await run(command, "solve", "6", "--format", "json")).verdict).toBe("winnable");
    const simulation = await run(command, "simulate", "--deals", "10000", "--workers", "2", "--format", "json");
    expect(JSON.parse(simulation).won).toBe(756);
  });

  test("every entry point imports in Node", async () => {
    const script = `for (const name of process.argv.slice(1)) console.log(Object.keys(await import(name)).length > 0);`;
    const answers = await run(process.execPath, "--input-type=module", "--eval", script, ...ENTRY_POINTS);
    expect(answers).toBe("true\n".repeat(ENTRY_POINTS.length));
  });

  test.each(modules)("the core has types with no DOM and no Node, for module %s", async (module) => {
    expect(await typeCheck("core.ts", module, "--lib", "es2022")).toBe("");
  });

  test.each(modules)("the other entry points have types, for module %s", async (module) => {
    expect(await typeCheck("browser.ts", module, "--lib", "es2022,dom")).toBe("");
    const nodeTypes = ["--typeRoots", join(root, "node_modules/@types"), "--types", "node"];
    expect(await typeCheck("node.ts", module, "--lib", "es2022", ...nodeTypes)).toBe("");
  });

  test("it brings few packages, and the licences of those that it has bundled", () => {
    expect(Object.keys(manifest.dependencies)).toEqual(["lit", "piscina"]);
    expect(readdirSync(join(project, "node_modules")).length).toBeLessThan(15);
    const notices = readFileSync(join(project, "node_modules/corner-suite/dist/THIRD-PARTY-NOTICES.txt"), "utf8");
    for (const library of ["commander", "bullmq", "detect-libc", "lit-html", "react", "@vue/runtime-core"])
      expect(notices).toMatch(new RegExp(`^${library} \\d`, "m"));
  });

  test("its README and docs link only to files that came with it", () => {
    const installed = join(project, "node_modules/corner-suite");
    const docs = readdirSync(join(installed, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
    const targets = ["README.md", ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
      linksIn(readFileSync(join(installed, page), "utf8")).map(({ file }) => join(dirname(page), file)),
    );
    expect(targets).toContain("docs/rules.md");
    expect(targets.filter((target) => !existsSync(join(installed, target)))).toEqual([]);
  });

  test("it has the engine as a file, and the same one in its Python folder", async () => {
    const script = 'console.log(require.resolve("corner-suite/engine.wasm"))';
    const engine = readFileSync((await run(process.execPath, "--input-type=commonjs", "--eval", script)).trim());
    const inPython = join(project, "node_modules/corner-suite/dist/python/src/corner_suite/engine.wasm");
    expect(WebAssembly.validate(engine)).toBe(true);
    expect(readFileSync(inPython).equals(engine)).toBe(true);
  });
});

describe("for a browser", () => {
  async function bundle(contents) {
    const { outputFiles, warnings } = await build({
      stdin: { contents, resolveDir: join(scratch, "a tarball") },
      bundle: true,
      minify: true,
      format: "esm",
      platform: "browser",
      write: false,
      logLevel: "silent",
    });
    expect(warnings).toEqual([]);
    return outputFiles[0].text;
  }

  test.each(FOR_BROWSERS)("%s bundles without Node's modules", async (name) => {
    expect(await bundle(`export * from "${name}";`)).not.toMatch(/["']node:|\bprocess\.(?:env|std)|\bBuffer\./);
  });

  test.each(["element", "standalone"])("a bare import of %s still defines the tag", async (name) => {
    expect(await bundle(`import "corner-suite/${name}";`)).toMatch(/customElements\??\.define\(/);
  });

  test("what is not used is left out", async () => {
    expect(
      await bundle('import * as wasm from "corner-suite/wasm"; import * as analysis from "corner-suite/analysis";'),
    ).toBe("");
    expect((await bundle('export { dealCards } from "corner-suite";')).length).toBeLessThan(10_000);
  });
});

test("publint finds no fault in the tarball", async () => {
  expect(await outputOf(tool("publint"), ["run", "--strict", tarball])).not.toMatch(/Errors|Warnings/);
});

test("every entry point's types match its code, by attw", async () => {
  const args = [tarball, "--profile", "esm-only", "--no-definitely-typed", "--format", "ascii"];
  args.push("--exclude-entrypoints", "engine.wasm");
  expect(await outputOf(tool("attw"), args)).toContain('"corner-suite/wasm"');
});
