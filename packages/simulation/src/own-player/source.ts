import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError, type PlayerName } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { PLAYER_NAMES } from "@corner-suite/engine/settings";
import { digestOf } from "../digest.ts";
import type { PlayerChoice } from "../options.ts";
import { fileFault } from "../storage/files.ts";

/** A player of one's own, as a module that every thread can load. */
export interface OwnPlayerSource {
  readonly name: string;
  readonly url: string;
  /** A fingerprint of its code. */
  readonly revision: string;
  /** False for a function that a program passed in. */
  readonly isFile: boolean;
}

const LOOKS_LIKE_A_PATH = /[\\/]|\.[cm]?[jt]s$/;
const RELATIVE_PATH_IN_QUOTES = /(?<=["'`])\.\.?\/[^"'`\n]+(?=["'`])/g;
const SCRIPT = /\.[cm]?[jt]s$/;

export function findPlayer(choice: PlayerChoice): PlayerName | OwnPlayerSource {
  if (typeof choice === "function") return sourceOfFunction(choice);
  const builtIn = PLAYER_NAMES.find((name) => name === choice);
  if (builtIn !== undefined) return builtIn;
  if (String(choice).startsWith("file:")) return sourceOfFile(fileURLToPath(choice));
  if (typeof choice === "string" && LOOKS_LIKE_A_PATH.test(choice)) return sourceOfFile(choice);
  throw new InputError(
    "bad-player",
    `${quote(choice)} is not a player. Choose ${PLAYER_NAMES.join(", ")}, or the path of your own, such as ./my-player.js.`,
  );
}

function sourceOfFunction(player: (...args: never[]) => unknown): OwnPlayerSource {
  const code = `export default (${player});`;
  const revision = digestOf(code);
  const name = `${player.name || `player_${revision.slice(0, 6)}`}()`;
  return { name, url: `data:text/javascript,${encodeURIComponent(code)}`, revision, isFile: false };
}

function sourceOfFile(path: string): OwnPlayerSource {
  try {
    return { name: path, url: pathToFileURL(path).href, revision: digestOf(partsOf(resolve(path))), isFile: true };
  } catch (error) {
    throw new InputError("bad-player", `The player ${path} cannot be read: ${fileFault(error)}.`);
  }
}

/** The fingerprints of a script and of the files that it names by a relative path: its helpers and its weights. */
function partsOf(entry: string): string[] {
  const paths = new Set([entry]);
  const parts: string[] = [];
  for (const path of paths) {
    const content = readFileSync(path, "latin1");
    parts.push(digestOf(content));
    if (path !== entry && !SCRIPT.test(path)) continue;
    for (const [relative] of content.matchAll(RELATIVE_PATH_IN_QUOTES)) {
      const named = [relative, `${relative}.js`].map((name) => resolve(dirname(path), name)).find(isFile);
      if (named !== undefined) paths.add(named);
    }
  }
  return parts;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
