import { spawn } from "node:child_process";

/** The environment of a user's own shell, without what npm and the set-up add to that of the tests. */
export function userEnvironment() {
  const added = /^(?:npm_(?:package|lifecycle|command|config_local_prefix)|INIT_CWD|CORNER_SUITE_SETTING_UP|NODE_ENV)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
}

/** Starts a program. `done` gives its exit status and all that it printed. */
export function startProgram(command, args, options = {}) {
  const child = spawn(command, args, options);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const done = new Promise((resolve) => child.on("close", (status, signal) => resolve({ status, signal, ...output })));
  return { child, output, done };
}

/** What a program prints on standard output. If it fails, the error holds all that it printed. */
export async function outputOf(command, args, options = {}) {
  const { status, stdout, stderr } = await startProgram(command, args, { env: userEnvironment(), ...options }).done;
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} ended with status ${status}:\n${stdout}${stderr}`);
  return stdout;
}
