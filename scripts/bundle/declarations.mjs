// Rolls the types of each entry point into one file in dist, and writes its API report to build/api.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { finishedReport, finishedTypes, withoutOwnImports } from "./rollup-text.mjs";
import { ENTRY_NAMES, PUBLIC_ENTRIES, readManifest, root, workspaceFolders } from "./workspaces.mjs";

const emitted = join(root, "build/declarations");
const reports = join(root, "build/api");

function declarationOf(source) {
  return join(emitted, source.replace(/\.ts$/, ".d.ts"));
}

/** Emits a declaration for each source file, laid out as installed packages. `npm test` does the checking. */
function emitDeclarations() {
  const flags = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), ...flags, "--rootDir", root, "--outDir", emitted];
  execFileSync(process.execPath, tsc, { cwd: root, stdio: "inherit" });
  mkdirSync(join(emitted, "node_modules/@corner-suite"), { recursive: true });
  for (const workspace of workspaceFolders()) {
    const folder = join(emitted, relative(root, workspace));
    const { name, exports: sources = {} } = readManifest(workspace);
    const exports = JSON.parse(JSON.stringify(sources).replaceAll('.ts"', '.d.ts"'));
    mkdirSync(folder, { recursive: true });
    // TypeScript knows a package by its name only if it also has a version.
    writeFileSync(join(folder, "package.json"), JSON.stringify({ name, version: "0.0.0", type: "module", exports }));
    symlinkSync(folder, join(emitted, "node_modules", name), "junction");
  }
}

function configOf([name, source]) {
  const entry = declarationOf(source);
  const compilerOptions = {
    skipLibCheck: true,
    strict: true,
    module: "preserve",
    lib: ["es2023", "dom"],
    types: ["node"],
  };
  const privateWorkspaces = workspaceFolders()
    .map((folder) => readManifest(folder).name)
    .filter((workspace) => !ENTRY_NAMES.has(workspace));
  return ExtractorConfig.prepare({
    packageJsonFullPath: join(dirname(entry), "../package.json"),
    configObject: {
      projectFolder: emitted,
      mainEntryPointFilePath: entry,
      bundledPackages: privateWorkspaces,
      newlineKind: "lf",
      compiler: { skipLibCheck: true, overrideTsconfig: { compilerOptions, files: [entry] } },
      dtsRollup: { enabled: true, untrimmedFilePath: join(root, `dist/${name}.d.ts`) },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: reports,
        reportTempFolder: join(emitted, "reports"),
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { "ae-forgotten-export": { logLevel: "none", addToApiReportFile: true } },
      },
    },
  });
}

function finish([name, source]) {
  // api-extractor drops `declare global`, so an entry point keeps that in a file of its own.
  const globalsFile = declarationOf(join(dirname(source), "global-types.ts"));
  const globals = existsSync(globalsFile) ? withoutOwnImports(readFileSync(globalsFile, "utf8")) : "";
  const [types, report] = [join(root, `dist/${name}.d.ts`), join(reports, `${name}.api.md`)];
  writeFileSync(types, finishedTypes(readFileSync(types, "utf8"), globals));
  writeFileSync(report, finishedReport(name, readFileSync(report, "utf8"), globals));
}

function hideProgress(message) {
  message.handled = message.logLevel !== "error";
}

for (const folder of [emitted, reports]) rmSync(folder, { recursive: true, force: true });
mkdirSync(reports, { recursive: true });
emitDeclarations();
const entries = Object.entries(PUBLIC_ENTRIES);
const configs = entries.map(configOf);
const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
for (const config of configs) {
  const { succeeded } = Extractor.invoke(config, { compilerState, localBuild: true, messageCallback: hideProgress });
  if (!succeeded) process.exitCode = 1;
}
entries.forEach(finish);
