import type { GameRecord } from "@corner-suite/engine";
import { InputError, quote } from "@corner-suite/engine/errors";
import type { Origin } from "./play.ts";

/** A link that names no version is of the first. */
const VERSION = "1";

const FIELDS = ["deal", "difficulty", "rules", "piles", "moves", "grade", "date"] as const;
export type LinkFields = Partial<Record<(typeof FIELDS)[number], string>>;

/** A link to a game's deal, from its start. */
export function dealLink(page: string, { deal, cards, rules, piles }: GameRecord, origin: Origin | null): string {
  const query = new URLSearchParams({ deal: deal ?? cards.join(" "), rules, piles: `${piles}`, v: VERSION });
  for (const name of ["grade", "date"] as const) if (origin?.[name]) query.set(name, origin[name]);
  return new URL(`?${query}`, page).href;
}

/** The moves go in the fragment, which no server sees and so none refuses as too long. */
export function gameLink(page: string, record: GameRecord, origin: Origin | null): string {
  const moves = record.moves.length > 0 ? `#moves=${record.moves.join("_")}` : "";
  return dealLink(page, record, origin) + moves;
}

/** The fields of an address, or of its query and fragment alone. Null if it names no table. Dealing checks the values. */
export function parseLink(link: string): LinkFields | null {
  const query = new URLSearchParams(link.replace(/^[^?#]*[?#]/, "").replace("#", "&"));
  const fields: LinkFields = {};
  for (const name of FIELDS) {
    const value = query.get(name)?.trim();
    if (value) fields[name] = name === "moves" ? value.replaceAll("_", " ") : value;
  }
  const version = query.get("v") || VERSION;
  if (version !== VERSION)
    throw new InputError(
      "newer-link",
      `This link has format version ${quote(version)}, and this page reads version ${VERSION}.`,
    );
  const { grade: _grade, date: _date, ...naming } = fields;
  return Object.keys(naming).length > 0 ? fields : null;
}
