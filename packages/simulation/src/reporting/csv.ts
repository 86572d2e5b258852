import { RESULT, type SimulationResult } from "../result.ts";
import { textCell } from "../writing/rows.ts";

/** A row for each setting, and a column for each figure of the JSON. The comparisons fit no such table. */
export function resultsAsCsv(results: readonly SimulationResult[]): string {
  const fields = (Object.keys(RESULT) as (keyof SimulationResult)[]).filter(
    (name) => name !== "details" && name !== "comparisons" && results.some((result) => name in result),
  );
  const rows = results.map((result) => fields.flatMap((name) => cellsOf(name, result[name])));
  const lines = rows.map((cells) => cells.map(([, cell]) => (typeof cell === "string" ? textCell(cell) : cell)).join());
  return [rows[0].map(([title]) => title).join(), ...lines].join("\n");
}

function cellsOf(name: string, value: unknown): (readonly [title: string, cell: unknown])[] {
  if (/interval$/i.test(name)) return ["Low", "High"].map((end, at) => [name + end, (value as number[] | null)?.[at]]);
  if (typeof value !== "object" || value === null) return [[name, value]];
  return Object.entries(value).map(([part, cell]) => [`${name}.${part}`, cell]);
}
