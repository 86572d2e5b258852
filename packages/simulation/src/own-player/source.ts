import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InputError, type PlayerName } from "@corner-suite/engine";
import { PLAYER_NAMES } from "@corner-suite/engine/argument-checks";
import { quote } from "@corner-suite/engine/errors";
import { checkFields, type Fields } from "@corner-suite/engine/fields";
import { isStringList } from "@corner-suite/protocol";
import { digestOf, digestOfBytes } from "../digest.ts";
import { shellLine } from "../planning/shell-line.ts";
import { fileFault } from "../storage/files.ts";
import { codeOfCommand, isFile, partsOfModule } from "./fingerprint.ts";
import { checkParams, type Params, paramsInWords, splitParams } from "./params.ts";

interface Source {
  readonly name: string;
  /** A fingerprint of its code. */
  readonly revision: string;
  /** The files that no output may overwrite. A function has none. */
  readonly files: readonly string[];
  /** Whether the command line can enter it by its name. */
  readonly canBeTyped: boolean;
}

/** A module that every thread can load. */
export interface ModuleSource extends Source {
  readonly url: string;
  readonly params: Params;
}

/** A program that every thread can start. */
export interface ProgramSource extends Source {
  readonly command: readonly string[];
  readonly cwd: string;
}

/** A player of one's own. */
export type OwnPlayerSource = ModuleSource | ProgramSource;

const LOOKS_LIKE_A_PATH = /[\\/]|\.[cm]?[jt]s$/;
const ENTRY_FIELDS = { player: "string function object", params: "object", command: "object string", cwd: "string" };

export function isProgram(source: OwnPlayerSource): source is ProgramSource {
  return "command" in source;
}

export function findPlayer(choice: unknown): PlayerName | OwnPlayerSource {
  const builtIn = PLAYER_NAMES.find((name) => name === choice);
  if (builtIn !== undefined) return builtIn;
  if (typeof choice !== "object" || choice === null || choice instanceof URL) return sourceOfModule(choice);
  const entry = checkFields(choice, ENTRY_FIELDS, "bad-player", "A player");
  if (entry.command !== undefined) return sourceOfProgram(entry);
  return sourceOfModule(entry.player ?? choice, checkParams(entry.params ?? {}));
}

function sourceOfModule(choice: unknown, more: Params = {}): ModuleSource {
  if (typeof choice === "function") return withParams(sourceOfFunction(choice), more);
  const text = choice instanceof URL ? choice.href : choice;
  if (typeof text !== "string") throw noPlayer(choice);
  const { path, params } = isFile(text) ? { path: text, params: {} } : splitParams(text);
  if (PLAYER_NAMES.includes(path as PlayerName)) throw badPlayer(`${path} is built in, and takes no parameters.`);
  if (!path.startsWith("file:") && (choice instanceof URL || !LOOKS_LIKE_A_PATH.test(path))) throw noPlayer(text);
  const source = reading(path, () => sourceOfFile(path.startsWith("file:") ? fileURLToPath(path) : path));
  return withParams(source, { ...params, ...more });
}

function sourceOfFunction(player: { readonly name: string }): ModuleSource {
  const code = `export default (${player});`;
  const revision = digestOf(code);
  const name = `${player.name || `player_${revision.slice(0, 6)}`}()`;
  const url = `data:text/javascript,${encodeURIComponent(code)}`;
  return { name, url, revision, files: [], canBeTyped: false, params: {} };
}

function sourceOfFile(path: string): ModuleSource {
  const revision = digestOf(partsOfModule(resolve(path)));
  return { name: path, url: pathToFileURL(path).href, revision, files: [path], canBeTyped: true, params: {} };
}

function withParams(source: ModuleSource, params: Params): ModuleSource {
  const { text, canBeTyped } = paramsInWords(params);
  return { ...source, name: source.name + text, params, canBeTyped: source.canBeTyped && canBeTyped };
}

function sourceOfProgram({ command, cwd = "." }: Fields): ProgramSource {
  if (!isStringList(command) || !command[0] || typeof cwd !== "string")
    throw badPlayer('A program is a list of words, and may have a folder: { command: ["python3", "p.py"], cwd: "." }.');
  const name = shellLine(command);
  if (PLAYER_NAMES.includes(name as PlayerName))
    throw badPlayer(`${name} is built in: write --player ${name}. Give a program of that name by its path.`);
  if (!existsSync(cwd)) throw badPlayer(`The player ${name} cannot be started in ${cwd}: there is no such folder.`);
  const files = codeOfCommand(command, cwd);
  const revision = digestOf(reading(name, () => files.map((file) => digestOfBytes(readFileSync(file)))));
  return { name, command, cwd: resolve(cwd), revision, files, canBeTyped: resolve(cwd) === resolve() };
}

function reading<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw badPlayer(`The player ${name} cannot be read: ${fileFault(error)}.`);
  }
}

function noPlayer(choice: unknown): InputError {
  return badPlayer(
    `${quote(choice)} is not a player. Choose ${PLAYER_NAMES.join(", ")}, or the path of your own, such as ./my-player.js. A program in any language goes last, after --.`,
  );
}

function badPlayer(message: string): InputError {
  return new InputError("bad-player", message);
}
