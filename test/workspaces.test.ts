import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { readManifest, root, workspaceFolders } from "../scripts/bundle/workspaces.mjs";

const workspaces = workspaceFolders().map((folder) => {
  const { name, dependencies = {} } = readManifest(folder);
  return { name, folder, isApp: relative(root, folder).startsWith("apps"), dependencies: Object.keys(dependencies) };
});
const named = (name) => workspaces.find((workspace) => workspace.name === name);

/** The workspaces that one depends on, directly or not. */
function below({ dependencies }) {
  const names = new Set(dependencies.filter(named));
  for (const name of names) for (const next of named(name).dependencies.filter(named)) names.add(next);
  return [...names];
}

const SOURCE_FOLDERS = ["src", "assembly"];

function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => /\.(?:ts|mjs)$/.test(name)).map((name) => join(folder, name));
}

function importsIn(file) {
  const imports = readFileSync(file, "utf8").matchAll(
    /(?:^(?:import|export|\}).* from |^import |\bimport\()"([^"]+)"/gm,
  );
  return [...imports].map(([, specifier]) => ({ file, specifier }));
}

function importsOf({ folder }, parts = ["src"]) {
  const files = parts.flatMap((part) => filesIn(join(folder, part)));
  return files.filter((file) => !file.endsWith(".test.ts")).flatMap(importsIn);
}

/** One circle among imports, as its files. Workspaces form none, so only relative imports can. */
function circleIn(imports) {
  const targetOf = ({ file, specifier }) => resolve(dirname(file), specifier.replace(/(?<!\.ts|\.mjs)$/, ".ts"));
  const relativeImports = imports.filter(({ specifier }) => specifier.startsWith("."));
  const cleared = new Set();
  function search(file, path) {
    if (path.includes(file)) return path.slice(path.indexOf(file));
    if (cleared.has(file)) return undefined;
    for (const found of relativeImports.filter((other) => other.file === file)) {
      const circle = search(targetOf(found), [...path, file]);
      if (circle) return circle;
    }
    cleared.add(file);
  }
  return relativeImports.reduce((circle, { file }) => circle ?? search(file, []), undefined);
}

test("the search for circles finds one", () => {
  const [a, b, c] = ["a.ts", "b.ts", "c.ts"].map((name) => resolve(name));
  const imports = [
    { file: a, specifier: "./b.ts" },
    { file: b, specifier: "./c" },
    { file: c, specifier: "./b.ts" },
  ];
  expect(circleIn(imports)).toEqual([b, c]);
});

const architecture = readFileSync(join(root, "docs/internals/architecture.md"), "utf8");

describe.each(workspaces)("$name", (workspace) => {
  test("depends on no app, and not on itself by way of others", () => {
    expect(below(workspace).filter((name) => name === workspace.name || named(name).isApp)).toEqual([]);
  });

  test("imports only its own files and the workspaces that it depends on", () => {
    const strays = importsOf(workspace).filter(({ file, specifier }) =>
      specifier.startsWith(".")
        ? !resolve(dirname(file), specifier).startsWith(workspace.folder + sep)
        : specifier.startsWith("@corner-suite/") && !workspace.dependencies.includes(specifier.split("/", 2).join("/")),
    );
    expect(strays).toEqual([]);
  });

  test("has no files that import each other in a circle, types included", () => {
    expect(circleIn(importsOf(workspace, SOURCE_FOLDERS))).toBeUndefined();
  });

  test("lists its exports one by one", () => {
    expect(Object.keys(readManifest(workspace.folder).exports ?? {}).filter((path) => path.includes("*"))).toEqual([]);
  });

  test("has its imports on the architecture page", () => {
    const path = relative(root, workspace.folder).replaceAll(sep, "/");
    const row = architecture.split("\n").find((line) => line.startsWith(`| \`${path}\` |`));
    const imports = workspace.dependencies.filter(named).map((name) => name.split("/")[1]);
    expect(row?.split("|").at(-2).trim()).toBe(imports.sort().join(", ") || "nothing");
  });
});

test("the reference engine imports nothing", () => {
  const imports = importsOf(named("@corner-suite/engine"));
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter(({ specifier }) => !specifier.startsWith("."))).toEqual([]);
});

test("a change to any workspace makes turbo bundle again", () => {
  const { tasks } = JSON.parse(readFileSync(join(root, "turbo.json"), "utf8"));
  const built = tasks["//#bundle"].dependsOn.map((task) => named(task.replace("#build", "")));
  const reached = new Set(built.flatMap((workspace) => [workspace.name, ...below(workspace)]));
  expect(workspaces.map(({ name }) => name).filter((name) => !reached.has(name))).toEqual([]);
});
