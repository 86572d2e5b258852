import { fileURLToPath } from "node:url";

export function unruly(habit) {
  return [process.execPath, fileURLToPath(new URL("unruly-engine.mjs", import.meta.url)), habit];
}

export function unrulyPlayer(habit) {
  return [process.execPath, fileURLToPath(new URL("unruly-player.mjs", import.meta.url)), habit];
}
