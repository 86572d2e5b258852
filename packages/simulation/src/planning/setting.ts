import { type Engine, InputError, type Position, parsePosition, type View } from "@corner-suite/engine";
import { parseBudget, parseSeed } from "@corner-suite/engine/argument-checks";
import { startPosition } from "@corner-suite/engine/position";
import { parsePiles, parseRuleSetName, resolveRules } from "@corner-suite/engine/rule-sets";
import { inOrderOf } from "@corner-suite/engine/view";
import * as v from "valibot";
import { FINDING_OPTIONS } from "../options.ts";
import { parsedBy } from "../shapes.ts";
import { cardsOf, type DealName } from "./deals.ts";

export type FindingName = keyof typeof FINDING_OPTIONS;

export const FINDING_NAMES = Object.keys(FINDING_OPTIONS) as FindingName[];

/** Each field is named after its flag. The repeat command, the checkpoint and the queue's job have them all. */
export const SETTING = v.object({
  rules: parsedBy(parseRuleSetName),
  piles: parsedBy(parsePiles),
  /** A built-in player's name, or what a player of one's own is called. */
  player: v.string(),
  /** Null where the solver has no part. */
  budget: v.nullable(parsedBy(parseBudget)),
  /** Null for a player that draws no random numbers. */
  seed: v.nullable(parsedBy(parseSeed)),
  /** The text of the position whose deals are played, in place of whole deals. */
  position: v.optional(v.string()),
  ...v.entriesFromList(FINDING_NAMES, v.optional(v.literal(true))),
});

/** One way to play the deals. A run has one setting, and a sweep has several. */
export type Setting = Readonly<v.InferOutput<typeof SETTING>>;

export function isSolver({ player }: Pick<Setting, "player">): boolean {
  return player === "solver";
}

/** The same for settings that differ only in their player. */
export function gameOf({ rules, piles }: Setting): string {
  return `${rules} ${piles}`;
}

export function startingView({
  position,
  rules,
  piles,
}: Pick<Setting, "position" | "rules" | "piles">): View | undefined {
  const start = position === undefined ? undefined : parsePosition(position, { rules, piles });
  if (!start || !("stock" in start)) return start;
  throw new InputError(
    "bad-position",
    "A simulation deals the undrawn cards in many orders, so its position has no stock. Leave the stock out, or decide that one order with solve.",
  );
}

/** Gives the position at which each deal's game starts. */
export function dealerOf(setting: Setting, engine: Engine): (deal: DealName) => Position {
  const view = startingView(setting);
  const rules = resolveRules(setting);
  return (deal) => (view ? inOrderOf(view, cardsOf(deal, engine)) : startPosition(rules, cardsOf(deal, engine)));
}

/** The settings that are compared deal by deal, as indexes: each with every earlier one of the same game. */
export function pairsOf(settings: readonly Setting[]): (readonly [later: number, earlier: number])[] {
  const games = settings.map(gameOf);
  return games.flatMap((game, later) =>
    games.slice(0, later).flatMap((other, earlier) => (other === game ? [[later, earlier] as const] : [])),
  );
}
