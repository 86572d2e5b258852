import { InputError, quote } from "./errors.ts";

/** An object from a caller, before its fields are checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** The fields that an argument has, each with the types of value that someone who meant it would give. */
export type KnownFields = Readonly<Record<string, string>>;

export const RULE_FIELDS: KnownFields = { rules: "string", piles: "number" };

const OTHER_NAMES: Readonly<Record<string, RegExp>> = {
  rules: /^(?:rules?(?:set)?(?:name)?)$/,
  piles: /^(?:(?:num|numberof|n)piles|piles?count)$/,
  grade: /^difficulty$/,
  ops: /^op$/,
  timeoutSeconds: /^timeout$/,
};

export function fieldsOf(value: unknown, code: string, noun: string): Fields {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Fields;
  throw new InputError(code, `${noun} is an object, not ${quote(value)}.`);
}

/**
 * Refuses a field that is plainly a slip for a known one that is missing, such as `rule` for `rules`, since its
 * default would give a wrong answer with no word. Any other field passes: callers hand in records of their own.
 */
export function checkFields(value: unknown, known: KnownFields, code: string, noun: string): Fields {
  const fields = fieldsOf(value, code, noun);
  for (const given in fields) {
    if (given in known) continue;
    for (const name in known) {
      if (fields[name] !== undefined || !known[name].includes(typeof fields[given]) || !isSlip(given, name)) continue;
      throw new InputError("unknown-field", `${noun} has no field ${quote(given)}. Write "${name}".`);
    }
  }
  return fields;
}

/** The same for an argument that may be left out. */
export function checkOptions<Options extends object>(options: Options | null | undefined, known: KnownFields): Options {
  return checkFields(options ?? {}, known, "bad-options", "The argument for options") as Options;
}

function isSlip(given: string, name: string): boolean {
  const [typed, meant] = [given.toLowerCase().replace(/[ _-]/g, ""), name.toLowerCase()];
  if (typed === meant || typed === `${meant}s` || OTHER_NAMES[name]?.test(typed)) return true;
  // One letter makes another word of a short name: "speed" is no slip for "seed".
  if (meant.length < 5) return false;
  let at = 0;
  while (at < meant.length && typed[at] === meant[at]) at++;
  const [rest, wanted] = [typed.slice(at), meant.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return at >= 2 && ([rest, rest.slice(1)].includes(wanted.slice(1)) || [rest.slice(1), swapped].includes(wanted));
}
