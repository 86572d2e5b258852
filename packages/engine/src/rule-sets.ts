import { parseChoice, parseWhole } from "./checks.ts";
import { checkOptions, RULE_FIELDS } from "./fields.ts";

/** The name of one of the eight rule sets. */
export type RuleSetName =
  "standard" | "aside" | "waste" | "hand" | "strict" | "strict-aside" | "strict-waste" | "strict-hand";

/** What happens to a drawn card that fits no pile. */
export type Unplayable = "lose" | "aside" | "waste" | "hand";

/** A rule set with its number of piles. */
export interface Rules {
  readonly name: RuleSetName;
  readonly piles: number;
  /** Whether a card may move from one pile to another (SHIFT) or not (STRICT). */
  readonly pileMoves: boolean;
  readonly unplayable: Unplayable;
}

/** Which game is played. The default is `standard` with nine piles. */
export interface RuleChoice {
  readonly rules?: RuleSetName | undefined;
  readonly piles?: number | undefined;
}

const RULE_SETS: Readonly<Record<RuleSetName, Pick<Rules, "pileMoves" | "unplayable">>> = {
  standard: { pileMoves: true, unplayable: "lose" },
  aside: { pileMoves: true, unplayable: "aside" },
  waste: { pileMoves: true, unplayable: "waste" },
  hand: { pileMoves: true, unplayable: "hand" },
  strict: { pileMoves: false, unplayable: "lose" },
  "strict-aside": { pileMoves: false, unplayable: "aside" },
  "strict-waste": { pileMoves: false, unplayable: "waste" },
  "strict-hand": { pileMoves: false, unplayable: "hand" },
};

/** The eight rule sets, the default first. */
export const RULE_SET_NAMES: readonly RuleSetName[] = Object.freeze(Object.keys(RULE_SETS) as RuleSetName[]);
export const DEFAULT_RULE_SET: RuleSetName = "standard";
export const DEFAULT_PILES = 9;
export const MAX_PILES = 15;

export function parseRuleSetName(value: unknown): RuleSetName {
  return parseChoice(value, RULE_SET_NAMES, "bad-rules", "a rule set");
}

export function parsePiles(value: unknown): number {
  return parseWhole(value, { code: "bad-piles", subject: "The number of piles", min: 1, max: MAX_PILES });
}

/** Checks a choice of game and fills in its defaults. */
export function resolveRules({ rules = DEFAULT_RULE_SET, piles = DEFAULT_PILES }: RuleChoice = {}): Rules {
  const name = parseRuleSetName(rules);
  return { name, piles: parsePiles(piles), ...RULE_SETS[name] };
}

/** The same for a caller's argument that holds nothing but the choice. */
export function checkRuleChoice(choice: RuleChoice | undefined): Rules {
  return resolveRules(checkOptions(choice, RULE_FIELDS));
}

/** Whether a held card can come back into play (WASTE and HAND). */
export function heldCardsReturn(rules: Rules): boolean {
  return rules.unplayable === "waste" || rules.unplayable === "hand";
}

/** Whether a loss has a proof. Where held cards return, a card that is not placed at its draw may still be later. */
export function hasProofs(rules: Rules): boolean {
  return !heldCardsReturn(rules);
}

/** Whether a lost deal has a best score, which needs a game that ends at the first unplayable card. */
export function hasBestScore(rules: Rules): boolean {
  return rules.unplayable === "lose";
}

/** ASIDE, WASTE and HAND: of the held cards or their ranks, oldest first, those that may be played. */
export function playableHeld<Held>({ unplayable }: Rules, held: readonly Held[]): readonly Held[] {
  if (unplayable === "hand") return held;
  return unplayable === "waste" ? held.slice(-1) : [];
}
