import type { GameRecord } from "@corner-suite/engine";
import { InputError, quote } from "@corner-suite/engine/errors";

/** A link that names no version is of the first. */
const VERSION = "1";

export const LINK_ATTRIBUTES = ["deal", "difficulty", "rules", "piles", "moves"] as const;
export type LinkAttributes = Partial<Record<(typeof LINK_ATTRIBUTES)[number], string>>;

/** A link to a game's deal, from its start. */
export function dealLink(page: string, { deal, cards, rules, piles }: GameRecord): string {
  const query = new URLSearchParams({ deal: deal ?? cards.join(" "), rules, piles: `${piles}`, v: VERSION });
  return new URL(`?${query}`, page).href;
}

/** The moves go in the fragment, which no server sees and so none refuses as too long. */
export function gameLink(page: string, record: GameRecord): string {
  const moves = record.moves.length > 0 ? `#moves=${record.moves.join("_")}` : "";
  return dealLink(page, record) + moves;
}

/** The element's attributes for a link. The element checks their values. */
export function parseLink(link: string): LinkAttributes {
  const { search, hash } = new URL(link);
  const fields = new URLSearchParams(`${search}&${hash.slice(1)}`);
  const version = fields.get("v") ?? VERSION;
  if (version !== VERSION)
    throw new InputError(
      "newer-link",
      `This link has format version ${quote(version)}, and this page reads version ${VERSION}.`,
    );
  const attributes: LinkAttributes = {};
  for (const name of LINK_ATTRIBUTES) {
    const value = fields.get(name)?.trim();
    if (value) attributes[name] = name === "moves" ? value.replaceAll("_", " ") : value;
  }
  // A deal means the same game to everyone, whatever rules they last played by.
  return attributes.deal ? { rules: "standard", piles: "9", ...attributes } : attributes;
}
