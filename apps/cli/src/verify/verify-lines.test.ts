import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MAX_LINE_BYTES } from "@corner-suite/protocol";
import { expect, test } from "vitest";
import { jsonLines, startCli } from "#test/cli";
import { scratchFolder } from "#test/scratch";
import { runInProcess } from "../../test/run-in-process.ts";

const folder = scratchFolder();
const solved = async (...args) => (await runInProcess(["solve", "--format", "json", ...args])).stdout;
const LOSS = (await solved("1")).trim();
const FORGED = LOSS.replace('"from":29', '"from":30');

async function verified(input) {
  const { status, stdout } = await runInProcess(["verify", "-", "--format", "json"], { input });
  return { status, results: jsonLines(stdout).map(({ result }) => result) };
}

test.each([
  [["1", "6"]],
  [["1", "6", "--rules", "strict-aside", "--engine", "reference"]],
  [["1", "6", "--position", "KH QS / - / 9S; drawn 8D"]],
  [["1", "6", "--position", "KH / 9S; held 2D", "--rules", "aside"]],
])("what solve %j prints is confirmed", async (args) => {
  expect(await verified(await solved(...args))).toEqual({ status: 0, results: ["confirmed", "confirmed"] });
});

test("the text names each claim that is not confirmed, and counts them all", async () => {
  const path = join(folder, "claims.jsonl");
  writeFileSync(path, [LOSS, "", FORGED, await solved("6", "--budget", "1")].join("\n"));
  expect(await runInProcess(["verify", path])).toEqual({
    status: 1,
    stderr: "",
    stdout: `Line 3, deal 1, is refuted. From one of the proof's layouts, all the cards up to draw 32 can be placed.
Line 4, deal 6, is unchecked. It claims no verdict.
3 claims: 1 confirmed, 1 refuted, 1 unchecked.
`,
  });
});

const saved = `\ufeff${LOSS}\r\n\r\n \t\r\n\ufeff${LOSS}`;
const utf16 = Buffer.from(saved, "utf16le");
test.each([
  ["marks, CRLF and blank lines", saved, 0, ["confirmed", "confirmed"]],
  [
    "UTF-16 that is cut inside characters",
    [utf16.subarray(0, 1), utf16.subarray(1, 9), utf16.subarray(9)],
    0,
    ["confirmed", "confirmed"],
  ],
  ["big-endian UTF-16", Buffer.from(utf16).swap16(), 0, ["confirmed", "confirmed"]],
  ["lines that are no claims", `${LOSS.slice(0, 99)}\nnull\n${LOSS}`, 2, ["unchecked", "unchecked", "confirmed"]],
  ["a line past the limit", `${LOSS}${" ".repeat(MAX_LINE_BYTES)}\n${LOSS}`, 2, ["unchecked", "confirmed"]],
  ["a forgery among them", `[]\n${FORGED}`, 1, ["unchecked", "refuted"]],
])("reads %s", async (_, input, status, results) => {
  expect(await verified(input)).toEqual({ status, results });
});

test.each([
  ["-", "\n", "standard input has no lines of solve --format json.\n"],
  ["-", "\nDeal 1 is unwinnable\n", "standard input, line 2: this is not a whole line of solve --format json.\n"],
  ["absent.jsonl", "", "Cannot read absent.jsonl: there is no such file.\n"],
])("refuses %s with %j", async (path, input, stderr) => {
  expect(await runInProcess(["verify", path], { input })).toEqual({ status: 2, stdout: "", stderr });
});

test("a line is answered before the input ends", async () => {
  const { child, output, done } = startCli(["verify", "-", "--format", "json"]);
  child.stdin.write(`${LOSS}\n`);
  await once(child.stdout, "data");
  expect(JSON.parse(output.stdout)).toMatchObject({ line: 1, deal: "1", result: "confirmed" });
  child.stdin.end(FORGED);
  expect((await done).status).toBe(1);
});
