import { isDeepStrictEqual } from "node:util";
import { type EngineAnswer, isStringList } from "@corner-suite/protocol";
import type { Failure } from "../report.ts";

const LABEL_WIDTH = 10;
const COLUMN_WIDTH = 44;
const MOST_LINES_OF_A_VALUE = 16;
const MOST_STDERR_LINES = 12;

/** A failure in full: the problem, the rules, the table, expected beside actual, and the request to replay. */
export function describeFailure(failure: Failure): string {
  const { problem, rules, table, expected, actual, solution, replay, stderr, vector } = failure;
  const sections = [
    [problem],
    rules.map(({ id, text }) => labelled(id, text)),
    table ? [labelled("table", table)] : [],
    actual ? sideBySide(expected ?? {}, actual) : [],
    solution ? [labelled("wins by", wrapWords(solution))] : [],
    stderr ? [labelled("stderr", stderr.split("\n").slice(-MOST_STDERR_LINES).join("\n"))] : [],
    replay ? [labelled("replay", replay)] : [],
    vector ? [labelled("vector", JSON.stringify(vector))] : [],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function labelled(label: string, text: string): string {
  return label.padEnd(LABEL_WIDTH) + text.replaceAll("\n", `\n${" ".repeat(LABEL_WIDTH)}`);
}

function wrapWords(words: readonly string[]): string {
  const line = new RegExp(`\\S.{0,${2 * COLUMN_WIDTH}}(?= |$)`, "g");
  return words.join(" ").match(line)?.join("\n") ?? "(it is won already)";
}

function sideBySide({ firstCards, bestScore, ...others }: EngineAnswer, actual: EngineAnswer): string[] {
  const expected: EngineAnswer = isStringList(firstCards) ? { cards: [...firstCards, "etc"] } : others;
  const telling = ["illegal", "error", "verdict", "moves", "proof", "best"].filter((field) => field in actual);
  const compared = [...new Set([...Object.keys(expected), ...telling])];
  const rows = (compared.length > 0 ? compared : Object.keys(actual).slice(0, MOST_LINES_OF_A_VALUE)).flatMap(
    (field) => {
      const [left, right] = [expected, actual].map((answer) => inOrder(field, answer[field]));
      const differs = field in expected && !isDeepStrictEqual(left, right);
      const columns = [field in expected ? wrap(show(left)) : [], wrap(show(right))];
      return Array.from({ length: Math.max(...columns.map((lines) => lines.length)) }, (_, line) =>
        row(line > 0 ? "" : `${differs ? "* " : "  "}${field}`, columns[0][line] ?? "", columns[1][line] ?? ""),
      );
    },
  );
  return [row("", "expected", "actual"), ...rows];
}

function row(label: string, left: string, right: string): string {
  return `${label.padEnd(LABEL_WIDTH - 1)} ${left.padEnd(COLUMN_WIDTH)}  ${right}`.trimEnd();
}

/** The order of `legal` is free, so both sides are shown in one order. */
function inOrder(field: string, value: unknown): unknown {
  return field === "legal" && isStringList(value) ? value.toSorted() : value;
}

/** JSON, but cards and moves lose their quotes, which would double the width. */
function show(value: unknown): string {
  if (value === undefined) return "(absent)";
  if (!Array.isArray(value)) return JSON.stringify(value);
  const items = value.map((item) => (typeof item === "string" && /^[a-z\d][\w-]*$/i.test(item) ? item : show(item)));
  return `[${items.join(" ")}]`;
}

function wrap(text: string): string[] {
  const piece = new RegExp(`\\S.{0,${COLUMN_WIDTH - 1}}(?= |$)|\\S{${COLUMN_WIDTH}}`, "gu");
  const lines = text.slice(0, COLUMN_WIDTH * (MOST_LINES_OF_A_VALUE + 1)).match(piece) ?? [];
  return lines.length > MOST_LINES_OF_A_VALUE ? [...lines.slice(0, MOST_LINES_OF_A_VALUE - 1), "…"] : lines;
}
