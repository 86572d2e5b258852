import type { Basis } from "@corner-suite/benchmarks/report";
import { quote } from "@corner-suite/engine/errors";
import { FIELD_NAMES, type Fields } from "./fields.ts";

/** An address that names no version is of the first. */
const VERSION = "1";

/** The settings in an address. Those of a later version are not guessed at. */
export function readQuery(search: string, defaults: Fields): { fields: Fields; refusal?: string } {
  const query = new URLSearchParams(search);
  const version = query.get("v") ?? VERSION;
  if (version !== VERSION) {
    const refusal = `This link has format version ${quote(version)}, and this page reads version ${VERSION}. The usual settings are shown.`;
    return { fields: defaults, refusal };
  }
  return { fields: Object.fromEntries(FIELD_NAMES.map((name) => [name, query.get(name) || defaults[name]])) as Fields };
}

export function writeQuery(fields: Fields): string {
  const given = FIELD_NAMES.map((name) => [name, fields[name].trim()]).filter(([, text]) => text !== "");
  return `?${new URLSearchParams([...given, ["v", VERSION]])}`;
}

/** The game's page, with this deal on the table. */
export function gameAddress(deal: string, { rules, piles }: Pick<Basis, "rules" | "piles">): string {
  return `../?${new URLSearchParams({ deal, rules, piles: String(piles) })}`;
}
