import fc from "fast-check";

export const JSON_PIECES = ["[", "]", "{", "}", '"', ",", ":", " ", "null", "-", "e", "\\", '"d"', '"AC"', '{"id":'];

const ODD_VALUES = [
  ...[
    "null",
    "true",
    "-1",
    "0",
    "0.5",
    "1e999",
    '""',
    '"d"',
    '"AC"',
    '"AC-1"',
    '"__proto__"',
    '"constructor"',
    '"\\ud800"',
  ],
  ...["[]", "[null]", "[[]]", '["d","d"]', '[["AC"],["AC"]]', "{}", '{"toString":1}', '{"length":1e9}'],
];
const MARK = "the odd value";

function pathsOf(value) {
  if (typeof value !== "object" || value === null) return [];
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 1 : undefined);
  return entries.flatMap(([key, inner]) => [[key], ...pathsOf(inner).map((path) => [key, ...path])]);
}

/** The messages as lines, each with one value at some depth replaced by one of these pieces of JSON. */
export function withOddField(messages, values = ODD_VALUES) {
  const places = messages.flatMap((message) => pathsOf(message).map((path) => [message, path]));
  return fc.tuple(fc.constantFrom(...places), fc.constantFrom(...values)).map(([[message, path], value]) => {
    const copy = structuredClone(message);
    path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)] = MARK;
    return JSON.stringify(copy).replace(JSON.stringify(MARK), () => value);
  });
}
