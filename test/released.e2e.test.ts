// The first promise: what was written against a release keeps working. Each release has a folder that is never edited.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { describeInChromium } from "#test/chromium";
import { jsonLines, runCli } from "#test/cli";
import { userProject } from "#test/scratch";
import { outputOf } from "#test/shell";
import { serve } from "../packages/element/test/site.ts";
import { root } from "../scripts/bundle/workspaces.mjs";

const FIXTURES = join(root, "test/fixtures");

/** Fields whose values may change, as docs/reference/command-line.md lists them, or differ from run to run. They keep their type. */
const MAY_CHANGE = new Set([
  ...["states", "meanStates", "finding", "safer", "savingMoves", "version", "revision", "command", "error"],
  ...["message", "gameId", "seconds", "dealsPerSecond", "environment", "speeds", "passed", "fuzz", "ops"],
  ...["options", "turns", "openingChance"],
]);

/** Names that a later release took away on purpose. */
const GONE = [
  "PositionEngine",
  "takesPositions",
  "OwnPlayer",
  "PlayerTools",
  "reviewDraw",
  "reviewMove",
  "gaveAway",
  "luckInAll",
  "mistakeAt",
  "columnLuck",
  "lessonBuildWrong",
  "lessonSpaceWrong",
  "lessonCarryWrong",
  "error-not-a-deal",
];

/** Follows the changelog's upgrade steps for them, which concern types alone. */
function upgraded(program) {
  return program
    .replaceAll("PositionEngine", "Engine")
    .replace(", takesPositions: true", "")
    .replaceAll("OwnPlayer", "PlayerFunction")
    .replace(/(play|perft|solve|choose): \(game/g, "$&: suite.Game");
}

test.each(GONE)("the changelog has a step for %s", (name) => {
  expect(readFileSync(join(root, "CHANGELOG.md"), "utf8")).toContain(`\`${name}\``);
});

/** The released fields that are gone or changed. Fields may be added. */
function breaks(released, now, path = "", isFree = false) {
  const kindOf = (value) => (Array.isArray(value) ? "list" : value === null ? "null" : typeof value);
  const change = [`${path}: ${JSON.stringify(released)} is now ${JSON.stringify(now)}`.slice(0, 300)];
  if (isFree && (released === null || now === null)) return now === undefined ? change : [];
  if (kindOf(released) !== kindOf(now)) return change;
  if (typeof released !== "object" || released === null) return isFree || released === now ? [] : change;
  if (Array.isArray(released) && !isFree && released.length !== now.length) return change;
  const keys = Object.keys(released).filter((key) => !(isFree && Array.isArray(now) && key >= now.length));
  return keys.flatMap((key) => {
    const isSolution = key === "moves" && "verdict" in released;
    const isWording = key === "reason" && "illegal" in released;
    const isAdvice = ["chance", "interval", "futures", "moves"].includes(key) && "options" in released;
    const mayChange = isFree || isSolution || isWording || isAdvice || MAY_CHANGE.has(key);
    return breaks(released[key], now[key], `${path}.${key}`, mayChange);
  });
}

test("a field that is gone, retyped or changed counts as a break, and one that is added does not", () => {
  const released = { won: 1, states: 5, interval: [0, 1], speeds: [{ ratio: 2 }] };
  expect(breaks(released, { ...released, states: 6, speeds: [{ ratio: 3 }, { ratio: 1 }], more: 1 })).toEqual([]);
  expect(breaks(released, { won: 2, states: "5", interval: [0], speeds: [{}] })).toHaveLength(4);
});

/** Statements that compile only if each export of a report is there, with its members, and each function fits its old calls. */
function claimsOf(report, entry, frozen) {
  const exports = [...report.matchAll(/^export (function|const|class|interface|type|\{ \w+ as) (\w+)/gm)];
  expect(exports.length).toBeGreaterThan(0);
  const gone = GONE.map((name) => `"${name}"`).join(" | ");
  const claims = exports.map(([, kind, name]) => {
    if (GONE.includes(name)) return "";
    if (kind === "function" || kind === "const") return `New.${name} satisfies typeof Old.${name};`;
    const members = `({}) as Exclude<keyof Old.${name}, ${gone}> satisfies keyof New.${name};`;
    return kind === "class" ? `New.${name}; ${members}` : members;
  });
  return `import type * as Old from "./${frozen}";\nimport * as New from "${entry}";\n${claims.join("\n")}\n`;
}

const helps = {};

describe.each(readdirSync(FIXTURES).filter((name) => name.startsWith("release-")))("%s", (release) => {
  const project = userProject();
  const frozen = (name) => readFileSync(join(FIXTURES, release, name), "utf8");

  test("has lost no export, and its program still compiles", async () => {
    writeFileSync(join(project, "program.ts"), upgraded(frozen("program.ts")));
    const files = readdirSync(join(FIXTURES, release, "api")).map((name) => {
      const [, entry, types] = /^# `(.+?)`.*?```ts\n(.*?)(?:^declare global|^```)/ms.exec(frozen(`api/${name}`));
      writeFileSync(join(project, `${name}.frozen.d.ts`), types);
      writeFileSync(join(project, `${name}.ts`), claimsOf(types, entry, `${name}.frozen.js`));
      return `${name}.ts`;
    });
    const flags = "--noEmit --strict --skipLibCheck --target es2022 --module nodenext --types node".split(" ");
    const args = [...flags, "--typeRoots", join(root, "node_modules/@types"), "program.ts", ...files];
    expect(await outputOf(join(root, "node_modules/.bin/tsc"), args, { cwd: project })).toBe("");
  });

  test("its program runs as it did", async () => {
    buildSync({ entryPoints: [join(FIXTURES, release, "program.ts")], outfile: join(project, "run.js") });
    expect(await outputOf(process.execPath, ["run.js"], { cwd: project })).toBe(frozen("program-output.txt"));
  });

  test.each(Object.entries(JSON.parse(frozen("flags.json"))))("%s has its flags", async (command, flags) => {
    helps[command] ??= runCli([command, "--help"]);
    expect((await helps[command]).stdout.match(/(?<=^ {2})--[\w-]+/gm)).toEqual(expect.arrayContaining(flags));
  });

  test.each(JSON.parse(frozen("commands.json")))("$command", async ({ command, input, status, output, rows }) => {
    const now = await runCli(Array.isArray(command) ? command : command.split(" "), { input, cwd: project });
    expect(now.status, now.stderr).toBe(status);
    expect(breaks(output, jsonLines(now.stdout))).toEqual([]);
    if (rows) expect(readFileSync(join(project, "rows.csv"), "utf8").split("\n")[0]).toBe(rows[0]);
  });

  describeInChromium("its page", (browser) => {
    const site = serve();

    test("has its attributes, properties, methods, parts and events", async () => {
      const page = await browser().newPage();
      await page.goto(site.page(frozen("page.html")));
      expect(breaks(JSON.parse(frozen("page-output.json")), await page.evaluate("useTheGame()"))).toEqual([]);
    });
  });
});
