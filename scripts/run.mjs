// Behind `npm start`, `npm test` and `prepare`: installs and builds with the pinned pnpm, then does the job.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const [job, ...args] = process.argv.slice(2);

function run(command, commandArgs, options) {
  const { status } = spawnSync(command, commandArgs, options);
  if (status !== 0) process.exit(status ?? 1);
}

function pnpm(pnpmArgs, output = process.stderr) {
  const env = { ...process.env, CORNER_SUITE_SETTING_UP: "1", TURBO_TELEMETRY_DISABLED: "1" };
  run("npm", ["exec", "--yes", `--package=${packageManager}`, "--", "pnpm", ...pnpmArgs], {
    cwd: root,
    env,
    stdio: ["ignore", output, process.stderr],
  });
}

// `pnpm install` runs `prepare`, which would install again.
if (job === "prepare" && process.env.CORNER_SUITE_SETTING_UP) process.exit(0);

pnpm(["install", "--frozen-lockfile"]);
pnpm(["exec", "turbo", "run", "//#bundle", "--output-logs=errors-only"]);
if (job === "start")
  run(process.execPath, [`${root}dist/cli.js`, ...(args.length > 0 ? args : ["play"])], { stdio: "inherit" });
if (job === "test") {
  pnpm(["run", "lint"], process.stdout);
  pnpm(["run", "typecheck"], process.stdout);
  pnpm(["exec", "vitest", "run", ...args], process.stdout);
}
