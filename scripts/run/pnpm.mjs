import { spawnSync } from "node:child_process";
import { existsSync, renameSync, rmSync } from "node:fs";
import { delimiter, dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { readManifest, root } from "../bundle/workspaces.mjs";
import { SetUpError } from "./set-up-error.mjs";

// npm hands its flags down to scripts. These, from `npm pack --dry-run` or `npm install -g`, are not meant for the set-up.
const OUTER_SETTINGS = /^(?:NODE_ENV|npm_config_(?:dry[_-]run|global|location|json|omit|only|production|call))$/i;

/** Runs the pnpm that package.json pins, and shows its output only if it fails. */
export async function pnpm(title, args) {
  process.stderr.write(`${title}...\n`);
  run(title, "pnpm", args, await pnpmEnvironment());
}

/** An environment with that pnpm on the PATH, where turbo looks for it too. */
export async function pnpmEnvironment() {
  return environment(`${dirname(await pnpmProgram())}${delimiter}${process.env.PATH}`);
}

/**
 * The `pnpm` package's own command is a placeholder until its install script has run, which npm may not allow.
 * The real program comes in a package for this platform, and needs no script.
 */
async function pnpmProgram() {
  const { packageManager } = readManifest(root);
  const home = join(root, ".turbo", packageManager);
  if (!existsSync(home)) {
    // An install that is cut short must not pass for a whole one.
    const draft = `${home}.partial`;
    rmSync(draft, { recursive: true, force: true });
    const flags = ["--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"];
    const args = ["install", ...flags, "--prefix", relative(root, draft), packageManager];
    run("Installing pnpm", "npm", args, environment(process.env.PATH));
    renameSync(draft, home);
  }
  const { resolveInstalledBinary } = await import(pathToFileURL(join(home, "node_modules/pnpm/native-binary.mjs")));
  const program = resolveInstalledBinary();
  if (program) return program;
  rmSync(home, { recursive: true });
  throw new SetUpError(
    `npm installed no pnpm for ${process.platform} ${process.arch}. Try again, with npm 10 or later.`,
  );
}

function environment(PATH) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_SETTINGS.test(name) && !/^path$/i.test(name));
  return { ...Object.fromEntries(inherited), PATH, CORNER_SUITE_SETTING_UP: "1", TURBO_TELEMETRY_DISABLED: "1" };
}

function run(title, command, args, env) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd: root,
    env,
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: Infinity,
    // On Windows npm is a batch file.
    shell: process.platform === "win32",
  });
  if (status !== 0) throw new SetUpError(`${error?.message ?? `${stdout}${stderr}`}\n${title} failed.`);
}
