// Behind the scripts of package.json: installs and builds whatever is out of date, then does the job.
import { join } from "node:path";
import { root } from "./bundle/workspaces.mjs";
import { runInForeground } from "./run/foreground.mjs";
import { needNode } from "./run/node-version.mjs";
import { pnpmEnvironment } from "./run/pnpm.mjs";
import { setUp } from "./run/set-up.mjs";
import { SetUpError } from "./run/set-up-error.mjs";

const TURBO = "node_modules/turbo/bin/turbo";
const VITEST = "node_modules/vitest/vitest.mjs";

const JOBS = {
  async start(args) {
    await setUp();
    // npm runs scripts in the package's folder, and names the user's own in INIT_CWD.
    const cwd = (process.env.npm_lifecycle_event === "start" && process.env.INIT_CWD) || process.cwd();
    await runNode(["dist/cli.js", ...(args.length > 0 ? args : ["play"])], cwd);
  },
  async quick(args = []) {
    await setUp();
    const tasks = ["lint", "typecheck", "test", "test:repository"];
    const flags = ["--concurrency=100%", "--continue", "--output-logs=new-only"];
    await runNode([TURBO, "run", ...tasks, ...flags, ...args], root, await pnpmEnvironment());
  },
  async test(paths) {
    await (paths.length === 0 ? JOBS.quick() : setUp());
    await runNode([VITEST, "run", ...(paths.length > 0 ? paths : [".e2e.test.ts"])]);
  },
  async api() {
    await setUp();
    await runNode([VITEST, "run", "test/api-reports.test.ts", "--update"]);
  },
  async prepare() {
    // `pnpm install` runs `prepare`, which would install again.
    if (!process.env.CORNER_SUITE_SETTING_UP) await setUp();
  },
};

/** Runs a script of the repository. If it fails, this process ends in the same way. */
async function runNode([script, ...args], cwd = root, env = process.env) {
  const { status, signal } = await runInForeground(process.execPath, [join(root, script), ...args], { cwd, env });
  if (signal) process.kill(process.pid, signal);
  if (status !== 0) process.exit(status ?? 1);
}

const [job, ...args] = process.argv.slice(2);
try {
  needNode(job === "start" || job === "prepare" ? "run" : "test");
  await JOBS[job](args);
} catch (error) {
  if (!(error instanceof SetUpError)) throw error;
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 1;
}
