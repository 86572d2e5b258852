import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { digestOf } from "../digest.ts";

const RELATIVE_PATH_IN_QUOTES = /(?<=["'`])\.\.?\/[^"'`\n]+(?=["'`])/g;
const SCRIPT = /\.[cm]?[jt]s$/;
const CODE =
  /\.([cm]?[jt]s|py[wz]?|rb|pl|php|r|jl|lua|sh|ps1|go|java|jar|kts|scala|clj|exs|hs|ml|dart|swift|dll|wasm)$/i;

/** The fingerprints of a script and of the files that it names by a relative path: its helpers and its weights. */
export function partsOfModule(entry: string): string[] {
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

/**
 * The files of code among a command's arguments, or else the program itself if it is given by its path.
 * Another file may be a log, which changes as the program plays.
 */
export function codeOfCommand([program, ...args]: readonly string[], cwd: string): string[] {
  const filesAmong = (words: readonly string[]): string[] => words.map((word) => resolve(cwd, word)).filter(isFile);
  const scripts = filesAmong([program, ...args].filter((word) => CODE.test(word)));
  return scripts.length > 0 || !/[\\/]/.test(program) ? scripts : filesAmong([program]);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
