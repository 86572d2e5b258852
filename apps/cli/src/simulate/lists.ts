import { InputError, type RuleSetName } from "@corner-suite/engine";
import { quote } from "@corner-suite/engine/errors";
import { parsePiles, parseRuleSetName, RULE_SET_NAMES } from "@corner-suite/engine/rule-sets";

/** "greedy,expert". */
export function parseList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

/** "standard,waste", or "all". */
export function parseRulesList(text: string): readonly RuleSetName[] {
  return text === "all" ? RULE_SET_NAMES : parseList(text).map(parseRuleSetName);
}

/** "9", "7-12" or "7,9,11-13". */
export function parsePilesList(text: string): number[] {
  return parseList(text).flatMap((item) => {
    const ends = /^(\d+)\s*(?:[-–]|\.\.)\s*(\d+)$/.exec(item);
    if (ends === null) return [parsePiles(item)];
    const [first, last] = [parsePiles(ends[1]), parsePiles(ends[2])];
    if (first > last) throw new InputError("bad-piles", `${quote(item)} runs backward. Write ${last}-${first}.`);
    return Array.from({ length: last - first + 1 }, (_, step) => first + step);
  });
}

/** A flag that may be repeated, and may hold several names. */
export function listOf<T>(parse: (name: string) => T): (text: string, earlier?: readonly T[]) => T[] {
  return (text, earlier = []) => [...earlier, ...parseList(text).map((name) => parse(name))];
}
