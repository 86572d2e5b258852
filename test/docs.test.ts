import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { linksIn, proseIn, samplesIn } from "#test/markdown";
import { userProject } from "#test/scratch";
import { root } from "../scripts/bundle/workspaces.mjs";

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (path) => readFileSync(path, "utf8");

const project = userProject();

function anchorsOf(path) {
  return [...proseIn(textOf(path)).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

it("the README links to every page", () => {
  const linked = linksIn(textOf(join(root, "README.md"))).map(({ file }) => file);
  expect(linked).toEqual(expect.arrayContaining(pages.slice(1)));
});

it("the docs come to at most 30,000 words", () => {
  expect(pages.flatMap((page) => textOf(join(root, page)).match(/\S+/g)).length).toBeLessThanOrEqual(30_000);
});

describe.each(pages)("%s", (page) => {
  const path = join(root, page);

  it("links only to files and headings that exist", () => {
    const broken = linksIn(textOf(path)).filter(({ file, anchor }) => {
      const target = file ? join(dirname(path), file) : path;
      return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  const samples = samplesIn(textOf(path), "js");

  it.each([...samples.entries()])("has a sample %d that prints what it says", async (index, { code, promised }) => {
    const file = join(project, `${page.replaceAll("/", "-")}-${index}.mjs`);
    writeFileSync(file, code);
    const { stdout } = await promisify(execFile)(process.execPath, [file], { cwd: project, env: { NO_COLOR: "1" } });
    expect(stdout.split("\n")).toEqual(expect.arrayContaining(promised));
  });
});
