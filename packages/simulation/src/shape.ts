/** What a JSON value must be like: a test, a list whose items have one shape, or an object with these fields. */
export type Shape = ((value: unknown) => boolean) | readonly [Shape] | { readonly [field: string]: Shape };

export const isAbsent = (value: unknown): boolean => value === undefined;
export const isText = (value: unknown): boolean => typeof value === "string";
export const isFlag = (value: unknown): boolean => typeof value === "boolean";
export const isNumber = (value: unknown): boolean => Number.isFinite(value);
/** Sums of many deals may pass the safe integers. */
export const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;

export function orNull(shape: Shape): Shape {
  return (value) => value === null || misfitIn(value, shape) === undefined;
}

export function optional(shape: Shape): Shape {
  return (value) => value === undefined || misfitIn(value, shape) === undefined;
}

/** A list of exactly this length. */
export function tupleOf(length: number, item: Shape): Shape {
  return (value) => misfitIn(value, [item]) === undefined && (value as unknown[]).length === length;
}

/** The first place at which a value lacks its shape, such as `.totals.deals`. It looks no deeper than the shape goes. */
export function misfitIn(value: unknown, shape: Shape): string | undefined {
  if (typeof shape === "function") return shape(value) ? undefined : "";
  if (typeof value !== "object" || value === null || Array.isArray(value) !== Array.isArray(shape)) return "";
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(shape)) {
    const place = misfitIn(Reflect.get(value, key), Reflect.get(shape, typeof key === "number" ? 0 : key));
    if (place !== undefined) return `${typeof key === "number" ? `[${key}]` : `.${key}`}${place}`;
  }
  return undefined;
}
