import { spawn } from "node:child_process";
import { once } from "node:events";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
/** How long after a signal to the whole group npm's own copy of it may arrive. */
const ECHO_MILLISECONDS = 1000;

/** Runs a program on this terminal, so that each signal reaches it once. Gives its exit status or signal. */
export async function runInForeground(command, args, options) {
  const relay = process.platform === "win32" ? consoleRelay() : signalRelay((signal) => child.kill(signal));
  for (const signal of SIGNALS) process.on(signal, relay.receive);
  const child = spawn(command, args, { ...options, stdio: "inherit" });
  const [status, signal] = await once(child, "exit");
  for (const name of SIGNALS) process.off(name, relay.receive);
  relay.close();
  return { status, signal };
}

/** On Windows the console itself sends Ctrl-C to every process. */
function consoleRelay() {
  return { receive() {}, close() {} };
}

/**
 * Ctrl-C goes to the whole process group, the child included, and npm then passes it on once more.
 * `kill` on npm reaches only this process. A witness in the group tells the two apart: only the first ends it.
 */
function signalRelay(forward) {
  let witness = startWitness();
  let queue = Promise.resolve();
  const lastToGroup = new Map();
  async function relay(signal, time) {
    if (!(await witness.isAlive())) {
      witness = startWitness();
      lastToGroup.set(signal, performance.now());
    } else if (time - (lastToGroup.get(signal) ?? -Infinity) > ECHO_MILLISECONDS) {
      forward(signal);
    }
  }
  return {
    receive(signal) {
      const time = performance.now();
      queue = queue.then(() => relay(signal, time));
    },
    close: () => queue.then(() => witness.stop()),
  };
}

function startWitness() {
  const cat = spawn("cat", [], { stdio: ["pipe", "pipe", "ignore"] });
  const ended = new Promise((resolve) => cat.on("exit", () => resolve(false)).on("error", () => resolve(true)));
  cat.stdin.on("error", () => {});
  return {
    // A process with a fatal signal pending never gets to answer.
    isAlive() {
      cat.stdin.write("\n");
      return Promise.race([ended, once(cat.stdout, "data").then(() => true)]);
    },
    stop: () => cat.stdin.end(),
  };
}
