/** What a column, a field or a label holds, going by its name. */
export type Role =
  | "deal"
  | "cards"
  /** May be a deal, or a mere count of rows. */
  | "maybe-deal"
  /** One of the 52 columns of a deal. */
  | "nth-card"
  | "rank"
  | "suit";

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^(?:deal|seed)(?:number|num|no|nr|id)?s?$/, "deal"],
  [/^(?:cards?|deck|stock|talon)(?:order|list)?$/, "cards"],
  [/^(?:game(?:number|num|no|nr|id)?|number)s?$/, "maybe-deal"],
  [/^(?:card|c|draw)\d\d?$/, "nth-card"],
  [/^rank$/, "rank"],
  [/^suit$/, "suit"],
];

const LONGEST_NAME = 40;

export function roleOf(name: string): Role | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const plain = name.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  return ROLES.find(([pattern]) => pattern.test(plain))?.[1];
}
