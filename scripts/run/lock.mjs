import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";

const POLL_MILLISECONDS = 200;
/** Past this age, the holder's process id may belong to some other program. */
const LONGEST_HOLD_MILLISECONDS = 15 * 60_000;

/** Does the work while no other process does, as when two `npm start` commands are joined by a pipe. */
export async function withLock(file, work) {
  mkdirSync(dirname(file), { recursive: true });
  while (!acquire(file)) {
    if (isAbandoned(file)) rmSync(file, { force: true });
    else await setTimeout(POLL_MILLISECONDS);
  }
  try {
    return await work();
  } finally {
    rmSync(file, { force: true });
  }
}

function acquire(file) {
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    return false;
  }
}

function isAbandoned(file) {
  try {
    const holder = Number(readFileSync(file, "utf8"));
    if (holder > 0) process.kill(holder, 0);
    return holder === process.pid || Date.now() - statSync(file).mtimeMs > LONGEST_HOLD_MILLISECONDS;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
