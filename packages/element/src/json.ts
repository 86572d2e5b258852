export type Fields = Readonly<Record<string, unknown>>;

/** No count or time is larger, and a `Date` can still hold it. */
const LARGEST = 1e15;

/** Null where the text is not JSON, so that the caller words the error. */
export function jsonOrNull(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value ? (value as Fields) : {};
}

/** Takes each field that has the type of its default. A number is a count or a time. */
export function withDefaults<Shape extends object>(value: unknown, defaults: Shape): Shape {
  const entries = Object.entries(defaults).map(([name, fallback]) => {
    const field = fieldsOf(value)[name];
    const isInRange = typeof field !== "number" || (field >= 0 && field < LARGEST);
    return [name, typeof field === typeof fallback && isInRange ? field : fallback];
  });
  return Object.fromEntries(entries);
}
