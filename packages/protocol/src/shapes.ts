// The fields of what is sent are declared on valibot. A schema's message is what its field holds, in words.
import { InputError, quote } from "@corner-suite/engine/errors";
import { fieldsOf } from "@corner-suite/engine/fields";
import * as v from "valibot";
import { isJsonObject } from "./messages.ts";

export type FieldsOf<Entries extends v.ObjectEntries> = Readonly<v.InferOutput<v.ObjectSchema<Entries, undefined>>>;

export const STRING = v.string("a string");
export const NUMBER = v.number("a number");
export const LIST = v.custom<readonly unknown[]>(Array.isArray, "a list");
export const OBJECT = v.custom<Record<string, unknown>>(isJsonObject, "an object");

/** A field that then goes through one of the engine's checks, which throw errors of their own. */
export function checked<Given, Value>(
  schema: v.GenericSchema<Given>,
  parse: (value: Given) => Value,
): v.GenericSchema<Given, Value> {
  return v.pipe(schema, v.transform(parse));
}

/** The declared fields of an object. The first that is missing or wrong throws an `InputError` with this code. */
export function parseFields<Entries extends v.ObjectEntries>(
  entries: Entries,
  value: unknown,
  code: string,
  noun: string,
): FieldsOf<Entries> {
  const result = v.safeParse(v.object(entries), fieldsOf(value, code, noun), { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, input, message }] = result.issues;
  const name = String(path?.[0].key);
  if (input !== undefined) throw new InputError(code, `The field "${name}" has to be ${message}, not ${quote(input)}.`);
  throw new InputError(code, `${noun} needs the field "${name}", ${(entries[name] as { message?: string }).message}.`);
}
