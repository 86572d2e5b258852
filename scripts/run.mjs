// Behind the scripts of package.json: installs and builds whatever is out of date, then does the job.
import { join } from "node:path";
import { root } from "./bundle/workspaces.mjs";
import { runInForeground } from "./run/foreground.mjs";
import { needNode } from "./run/node-version.mjs";
import { setUp } from "./run/set-up.mjs";
import { SetUpError } from "./run/set-up-error.mjs";

const TOOLS = {
  biome: "node_modules/@biomejs/biome/bin/biome",
  tsc: "node_modules/typescript/bin/tsc",
  vitest: "node_modules/vitest/vitest.mjs",
};

const JOBS = {
  async start(args) {
    await setUp("bundle");
    // npm runs scripts in the package's folder, and names the user's own in INIT_CWD.
    const cwd = (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) || process.cwd();
    await runNode(["dist/cli.js", ...(args.length > 0 ? args : ["play"])], cwd);
  },
  async test(args) {
    await setUp("declarations");
    await runNode([TOOLS.biome, "check", "--error-on-warnings"]);
    await runNode([TOOLS.tsc]);
    await runNode([TOOLS.vitest, "run", ...args]);
  },
  async api() {
    await setUp("declarations");
    await runNode([TOOLS.vitest, "run", "test/api-reports.test.ts", "--update"]);
  },
  async prepare() {
    // `pnpm install` runs `prepare`, which would install again.
    if (!process.env.CORNER_SUITE_SETTING_UP) await setUp("declarations");
  },
};

/** Runs a script of the repository. If it fails, this process ends in the same way. */
async function runNode([script, ...args], cwd = root) {
  const { status, signal } = await runInForeground(process.execPath, [join(root, script), ...args], cwd);
  if (signal) process.kill(process.pid, signal);
  if (status !== 0) process.exit(status ?? 1);
}

const [job, ...args] = process.argv.slice(2);
try {
  needNode(job === "test" || job === "api" ? "test" : "run");
  await JOBS[job](args);
} catch (error) {
  if (!(error instanceof SetUpError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
