import { InputError } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { isJsonObject, isStringList } from "@corner-suite/protocol";
import { parseJson } from "@corner-suite/protocol/lines";
import { printable } from "@corner-suite/protocol/printable";
import { checkVectors } from "./own-vectors.ts";
import { type CheckedVector, VECTOR_FORMAT } from "./vectors.ts";

const LINE_END = /\r\n?|\n/;
const COMMENT = "#";
/** The text report prints a fuzzed vector after this word. */
const LABEL = /^vector\s+/;
const END_OF_REPORT = /^(?:PASS|FAIL): \d/;

/**
 * The vectors in a file's text: one on each line, a JSON list, a file like the suite's own, or those that a report,
 * as text or JSON, has from the fuzzer.
 */
export function readVectors(text: string, file: string): CheckedVector[] {
  const whole = parseJson(text);
  if (whole !== undefined) {
    return checkVectors(vectorsIn(whole, file), (index) => `${file}, vector ${index + 1}`);
  }
  const all = linesOf(text);
  const lines = END_OF_REPORT.test(all.at(-1)?.line ?? "") ? all.filter(({ line }) => LABEL.test(line)) : all;
  const values = lines.map(({ line, number }) => {
    const value = parseJson(line.replace(LABEL, ""));
    if (value !== undefined) return value;
    // If not even the first line is JSON, the file was meant as one value.
    const cause =
      number === lines[0].number
        ? `${file} is not JSON (${syntaxProblem(text)})`
        : `${file}, line ${number} is not JSON`;
    throw new InputError("bad-vector", `${cause}. Give a vector on each line, or {"version": 1, "vectors": […]}.`);
  });
  return checkVectors(values, (index) => `${file}, line ${lines[index].number}`);
}

/** The names in a file of known failures: one on each line, or a JSON list. */
export function readKnownFailures(text: string): string[] {
  const list = parseJson(text);
  return isStringList(list) ? list : linesOf(text).map(({ line }) => line.replace(/\s+/g, " "));
}

function vectorsIn(value: unknown, file: string): unknown {
  if (!isJsonObject(value)) return Array.isArray(value) ? value : [value];
  if (Array.isArray(value.failures)) return value.failures.flatMap((failure) => failure?.vector ?? []);
  if (value.vectors === undefined) return [value];
  const { version = VECTOR_FORMAT } = value;
  if (version === VECTOR_FORMAT) return [value.vectors].flat();
  throw new InputError("bad-vector", `${file} has version ${quote(version)}, and this release reads ${VECTOR_FORMAT}.`);
}

/** Without blank lines and comments. */
function linesOf(text: string): { line: string; number: number }[] {
  return text
    .split(LINE_END)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line !== "" && !line.startsWith(COMMENT));
}

function syntaxProblem(text: string): string {
  try {
    JSON.parse(text);
    return "";
  } catch (error) {
    return printable((error as Error).message).replace(/\s+/g, " ");
  }
}
