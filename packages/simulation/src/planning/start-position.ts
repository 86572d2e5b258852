import { formatPosition, InputError, parsePosition, type RuleChoice, type View } from "@corner-suite/engine";
import { checkView } from "@corner-suite/engine/position-checks";
import type { SweepOptions } from "../options.ts";

export type TextOptions = SweepOptions & { readonly position?: string | undefined };

/** The options with their position as text. One that came as an object gives the rules that are not named. */
export function withPositionText(options: SweepOptions): TextOptions {
  const { position, deals, saveGames } = options;
  if (position === undefined) return { ...options, position };
  if (Array.isArray(deals))
    throw new InputError("bad-range", "The deals of a position are a range of numbers, not a list or a file.");
  if (saveGames !== undefined)
    throw new InputError(
      "bad-position",
      "A saved game starts at a deal's first card, so a position's cannot be saved.",
    );
  if (typeof position === "string") return { ...options, position };
  const { name, piles } = checkView(position).rules;
  return {
    ...options,
    position: formatPosition(position),
    rules: options.rules ?? name,
    piles: options.piles ?? piles,
  };
}

/** The one text for a position under every game of a sweep. */
export function commonText(text: string, games: readonly RuleChoice[]): string {
  const views = games.map((game) => parseView(text, game));
  // Under some of the rules a drawn card may be held at once. The text that still has it drawn suits them all.
  return formatPosition(views.find(({ drawn }) => drawn !== null) ?? views[0]);
}

export function parseView(text: string, { rules, piles }: RuleChoice): View {
  const position = parsePosition(text, { rules, piles });
  if (!("stock" in position)) return position;
  throw new InputError(
    "bad-position",
    "A simulation deals the undrawn cards in many orders, so its position has no stock. Leave the stock out, or decide that one order with solve.",
  );
}
