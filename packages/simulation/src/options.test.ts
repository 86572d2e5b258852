import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { flagOf, RUN_OPTIONS, SWEPT_OPTIONS, WORKER_OPTIONS } from "./options.ts";
import { FINDING_NAMES } from "./planning/setting.ts";
import { RESULT } from "./result.ts";
import { headerOf } from "./writing/rows.ts";

const rows = ["simulation", "long-runs"]
  .flatMap((page) => readFileSync(new URL(`../../../docs/reference/${page}.md`, import.meta.url), "utf8").split("\n"))
  .filter((line) => line.startsWith("| `"))
  .map((line) => line.split("|").slice(1));
const rowOf = (name) => rows.find(([names]) => new RegExp(`\`${name}[ \`]`).test(names));

it("the docs' tables have every flag, with its default", () => {
  for (const [name, { flag, default: usual }] of Object.entries({
    ...RUN_OPTIONS,
    ...SWEPT_OPTIONS,
    ...WORKER_OPTIONS,
  }))
    if (flag) expect(rowOf(flagOf(name))?.[1], name).toContain(usual?.toLocaleString("en-US") ?? "");
});

it("and every column and field", () => {
  const setting = Object.fromEntries(FINDING_NAMES.map((name) => [name, true]));
  const columns = Buffer.from(headerOf([setting, setting]))
    .toString()
    .match(/\w+/g);
  expect([...columns, ...Object.keys(RESULT)].filter((name) => !rowOf(name))).toEqual(["details"]);
});
