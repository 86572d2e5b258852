import { InputError, listWords, quote } from "./errors.ts";

/** The whole numbers that a setting takes, and how to name it in an error. */
export interface WholeRange {
  readonly code: string;
  readonly subject: string;
  readonly min: number;
  readonly max: number;
}

/** Takes a whole number in range, or its decimal digits. */
export function parseWhole(value: unknown, { code, subject, min, max }: WholeRange): number {
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number;
  throw new InputError(code, `${subject} is a whole number from ${min} to ${max}, not ${quote(value)}.`);
}

/** Takes one of a few names, and lists them all when the value is none of them. */
export function parseChoice<Name extends string>(
  value: unknown,
  names: readonly Name[],
  code: string,
  noun: string,
): Name {
  const name = names.find((candidate) => candidate === value);
  if (name !== undefined) return name;
  throw new InputError(code, `${quote(value)} is not ${noun}. Choose ${listWords(names, "or")}.`);
}
