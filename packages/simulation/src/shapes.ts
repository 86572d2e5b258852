// Schemas are valibot's. The published types must not name that library, so they see a schema only as a `Shape`.
import * as v from "valibot";

/** A schema that turns a `Given` into a `Value`. */
export interface Shape<Value, Given = unknown> {
  readonly "~types"?: { readonly input: Given; readonly output: Value } | undefined;
}

type Shapes = Readonly<Record<string, Shape<unknown>>>;
type TypesOf<Field extends Shape<unknown>> = NonNullable<Field["~types"]>;

/** The object that a table of shapes accepts. Every field may be left out. */
export type GivenTo<Table extends Shapes> = {
  readonly [Name in keyof Table]?: TypesOf<Table[Name]>["input"] | undefined;
};

type Values<Table extends Shapes> = { readonly [Name in keyof Table]: TypesOf<Table[Name]>["output"] };
type Certain<Fields> = { [Name in keyof Fields]: undefined extends Fields[Name] ? never : Name }[keyof Fields];

/** The object that it gives, in which a field that may be undefined may be absent. */
export type ObjectOf<Table extends Shapes> = Partial<Values<Table>> & Pick<Values<Table>, Certain<Values<Table>>>;

export function field<Value>(schema: v.GenericSchema<unknown, Value>): Shape<Value> {
  return schema;
}

export function objectOf<Table extends Shapes>(table: Table): v.GenericSchema<ObjectOf<Table>> {
  return v.object(table as unknown as v.ObjectEntries) as unknown as v.GenericSchema<ObjectOf<Table>>;
}

export function listOf<Item>(item: v.GenericSchema<Item>): v.GenericSchema<readonly Item[]> {
  return v.array(item);
}

/** The schema of a function that checks a value, and throws an `InputError` with its own code and sentence. */
export function parsedBy<Value, Given = Value>(
  parse: (value: unknown) => Value,
): v.GenericSchema<NoInfer<Given>, Value> {
  return v.pipe(
    v.custom<Given>(() => true),
    v.transform<Given, Value>(parse),
  );
}

/** Sums over many deals may pass the safe integers. */
export const COUNT: v.GenericSchema<number> = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e30));
