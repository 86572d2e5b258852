import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { outputOf, userEnvironment } from "#test/shell";
import { root } from "../../../scripts/bundle/workspaces.mjs";

const source = join(root, "packages/python");
const folder = join(root, ".turbo/python");
const venvPython = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
const PIP = ["-m", "pip", "--quiet", "--retries", "1"];

/** Runs the virtual environment's Python with nothing else on the PATH, and so with no Node. */
export function python(args, cwd = root) {
  const inherited = Object.entries(userEnvironment()).filter(([name]) => !/^(?:path|pythonpath)$/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: dirname(venvPython),
    PYTHONPYCACHEPREFIX: join(folder, "bytecode"),
  };
  return outputOf(venvPython, args, { env, cwd });
}

export function pythonCommand(script) {
  return [venvPython, "-X", `pycache_prefix=${join(folder, "bytecode")}`, script];
}

/** Makes a virtual environment with the libraries and the tools. It is kept until they change. */
export async function installTools(basePython) {
  const wanted = ["requirements-test.txt", "pyproject.toml"].map((name) => readFileSync(join(source, name)));
  const stamp = join(
    folder,
    createHash("sha256")
      .update([root, basePython, ...wanted].join())
      .digest("hex"),
  );
  if (existsSync(stamp) && existsSync(venvPython)) return;
  rmSync(folder, { recursive: true, force: true });
  await outputOf(basePython, ["-m", "venv", folder]);
  const requirements = ["--requirement", join(source, "requirements-test.txt")];
  await python([...PIP, "install", "--no-compile", ...requirements, join(root, "dist/python")]);
  writeFileSync(stamp, "");
}

/** Builds the wheel into a folder, installs it, and gives its name. */
export async function installWheel(wheels) {
  await python([
    ...PIP,
    "wheel",
    "--no-deps",
    "--no-build-isolation",
    "--wheel-dir",
    wheels,
    join(root, "dist/python"),
  ]);
  const [wheel] = readdirSync(wheels);
  await python([...PIP, "install", "--no-deps", "--force-reinstall", join(wheels, wheel)]);
  return wheel;
}
