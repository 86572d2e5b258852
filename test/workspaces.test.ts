import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { readManifest, root, workspaceFolders } from "../scripts/bundle/workspaces.mjs";

const workspaces = workspaceFolders().map((folder) => {
  const { name, dependencies = {} } = readManifest(folder);
  return { name, folder, isApp: relative(root, folder).startsWith("apps"), dependencies: Object.keys(dependencies) };
});
const named = (name) => workspaces.find((workspace) => workspace.name === name);
const apps = workspaces.filter(({ isApp }) => isApp);

/** The workspaces that one depends on, directly or not. */
function below({ dependencies }) {
  const names = new Set(dependencies.filter(named));
  for (const name of names) for (const next of named(name).dependencies.filter(named)) names.add(next);
  return [...names];
}

function importsOf({ folder }) {
  const files = readdirSync(folder).includes("src") ? readdirSync(join(folder, "src"), { recursive: true }) : [];
  return files
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => join(folder, "src", file))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/(?:^(?:import|export|\}).* from |^import |\bimport\()"([^"]+)"/gm)].map(
        ([, specifier]) => ({ file, specifier }),
      ),
    );
}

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
});

test("the reference engine imports nothing", () => {
  const imports = importsOf(named("@corner-suite/engine"));
  expect(imports.length).toBeGreaterThan(20);
  expect(imports.filter(({ specifier }) => !specifier.startsWith("."))).toEqual([]);
});

test("a change to any workspace makes turbo bundle again", () => {
  const { tasks } = JSON.parse(readFileSync(join(root, "turbo.json"), "utf8"));
  expect(tasks["//#bundle"].dependsOn.toSorted()).toEqual(apps.map(({ name }) => `${name}#build`).sort());
  const reached = new Set(apps.flatMap((app) => [app.name, ...below(app)]));
  expect(workspaces.map(({ name }) => name).filter((name) => !reached.has(name))).toEqual([]);
});
