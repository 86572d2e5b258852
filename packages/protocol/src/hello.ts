import { RULE_SET_NAMES, type RuleSetName } from "@corner-suite/engine";
import { listWords, quote } from "@corner-suite/engine/errors";
import { type EngineAnswer, isStringList, OPS, type Op, PROTOCOL_VERSION } from "./messages.ts";
import { printable } from "./printable.ts";

/** What a program says that it serves. Names that this release does not know are left out. */
export interface Hello {
  /** Short, and safe to print. It may be empty. */
  readonly name: string;
  readonly rules: readonly RuleSetName[];
  readonly ops: readonly Op[];
  /** Whether its requests may start from a `position`. */
  readonly positions: boolean;
}

const LONGEST_NAME = 80;

/** As much as can be made of an answer to `hello`, even of one that has a problem. */
export function helloOf({ name, rules, ops, positions }: EngineAnswer): Hello {
  return {
    name: typeof name === "string" ? printable(name.slice(0, LONGEST_NAME)).replace(/\s/g, " ") : "",
    rules: RULE_SET_NAMES.filter((known) => Array.isArray(rules) && rules.includes(known)),
    ops: OPS.filter((known) => Array.isArray(ops) && ops.includes(known)),
    positions: positions === true,
  };
}

export function helloProblem(answer: EngineAnswer): string | null {
  if (answer.protocol !== PROTOCOL_VERSION) {
    return `Corner Suite speaks protocol ${PROTOCOL_VERSION}, but the "protocol" of hello is ${quote(answer.protocol)}.`;
  }
  if (typeof answer.name !== "string") return `The "name" of hello is a string, not ${quote(answer.name)}.`;
  const notList = ["rules", "ops"].find((field) => !isStringList(answer[field]));
  if (notList) return `The "${notList}" of hello has to be a list of names.`;
  return helloOf(answer).rules.length > 0 ? null : `Hello lists no rule set. List ${listWords(RULE_SET_NAMES, "or")}.`;
}
