import type { GameRecord } from "@corner-suite/engine";
import { InputError, quote } from "@corner-suite/engine/errors";
import type { Origin } from "./play.ts";

/** Only a link with a `start` or a `goal` is of this version. Others are of the first, as is one that names none. */
const VERSION = "2";

const FIELDS = ["deal", "difficulty", "rules", "piles", "start", "goal", "moves", "grade", "date"] as const;
export type LinkFields = Partial<Record<(typeof FIELDS)[number], string>>;

/** A link to a game's deal, from its start. */
export function dealLink(page: string, record: GameRecord, origin: Origin | null): string {
  const { cards, rules, piles, start, goal } = record;
  const deal = record.deal ?? (start?.includes("stock") ? undefined : cards.join(" "));
  const v = start || goal ? VERSION : "1";
  const fields = Object.entries({ deal, rules, piles, v, start, goal, grade: origin?.grade, date: origin?.date });
  const query = new URLSearchParams(fields.flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])));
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
  const version = query.get("v") || "1";
  if (version !== "1" && version !== VERSION)
    throw new InputError(
      "newer-link",
      `This link has format version ${quote(version)}, and this page reads up to version ${VERSION}.`,
    );
  const { grade: _grade, date: _date, ...naming } = fields;
  return Object.keys(naming).length > 0 ? fields : null;
}
