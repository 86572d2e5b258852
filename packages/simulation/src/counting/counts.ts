// Counts are numbers, or lists and records of counts. A kind of them is declared by its zero.
import type { Fields } from "@corner-suite/engine/fields";
import * as v from "valibot";
import { COUNT } from "../shapes.ts";

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function totalOf(list: readonly number[]): number {
  return list.reduce((sum, value) => sum + value, 0);
}

export function addCounts<Counts>(first: Counts, next: Counts): Counts {
  if (typeof first === "number") return (first + (next as number)) as Counts;
  if (Array.isArray(first)) return first.map((count, index) => addCounts(count, (next as unknown[])[index])) as Counts;
  return mapFields(first as Fields, (count, name) => addCounts(count, next[name as keyof Counts])) as Counts;
}

/** The schema of counts that have the same fields and lengths as this zero. */
export function countsLike<Counts>(zero: Counts): v.GenericSchema<Counts> {
  const like = (part: unknown): v.GenericSchema => {
    if (typeof part === "number") return COUNT;
    return Array.isArray(part) ? v.strictTuple(part.map(like)) : v.object(mapFields(part as Fields, like));
  };
  return like(zero) as v.GenericSchema<Counts>;
}

export function mapFields<Name extends string, Old, New>(
  fields: Readonly<Record<Name, Old>>,
  map: (value: Old, name: Name) => New,
): Record<Name, New> {
  const mapped = {} as Record<Name, New>;
  for (const name in fields) mapped[name] = map(fields[name], name);
  return mapped;
}
