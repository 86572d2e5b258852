import {
  type Card,
  type FairPlayerName,
  RULE_SET_NAMES,
  type RuleSetName,
  type Verdict,
  type View,
} from "@corner-suite/engine";
import { DECK } from "@corner-suite/engine/cards";
import { parsePosition } from "@corner-suite/engine/position-text";
import { inOrderOf } from "@corner-suite/engine/view";
import type { EngineAnswer } from "@corner-suite/protocol";
import type { GameRequest } from "@corner-suite/protocol/requests";
import { startingFrom } from "@corner-suite/protocol/start";
import type { RuleId } from "../src/rule-texts.ts";
import type { CheckedVector } from "../src/vectors.ts";

/** A small case whose expected values are worked out from the rules. No engine has a part in them. */
export interface Case {
  readonly name: string;
  readonly cites: readonly RuleId[];
  /** It becomes a vector under each of these, so that an engine with one rule set meets it too. The default is all. */
  readonly under?: readonly RuleSetName[];
  readonly piles: number;
  /** The position that it starts from, as text with no stock. */
  readonly from: string;
  /** `+8D` draws 8D, and `8D>1` draws it and puts it on pile 1. Any other word is sent as it is. */
  readonly game?: string;
  /** The next cards of the stock. The rest follow in the order of the deck. */
  readonly next?: string;
  /** Makes it a perft request. One that expects a verdict is a solve request, and any other a play request. */
  readonly depth?: number;
  /** Makes it a choose request. */
  readonly player?: FairPlayerName;
  readonly expect: Expected;
}

/** Lists are written with spaces. */
interface Expected {
  readonly status?: string;
  readonly score?: number;
  readonly stock?: number;
  readonly drawn?: string | null;
  readonly held?: string;
  readonly piles?: readonly string[];
  readonly legal?: string;
  readonly illegal?: number;
  readonly count?: number;
  readonly verdict?: Verdict;
}

export const MOVING: readonly RuleSetName[] = ["standard", "aside", "waste", "hand"];
export const STRICT: readonly RuleSetName[] = ["strict", "strict-aside", "strict-waste", "strict-hand"];
export const LOSING: readonly RuleSetName[] = ["standard", "strict"];
export const ASIDE: readonly RuleSetName[] = ["aside", "strict-aside"];
export const WASTE: readonly RuleSetName[] = ["waste", "strict-waste"];
export const HAND: readonly RuleSetName[] = ["hand", "strict-hand"];
export const RETURNING: readonly RuleSetName[] = [...WASTE, ...HAND];
export const HOLDING: readonly RuleSetName[] = [...ASIDE, ...RETURNING];

const BUDGET = 1000;

export function vectorsOf(source: Case): CheckedVector[] {
  const { name, cites, under = RULE_SET_NAMES, expect } = source;
  return under.map((rules) => ({
    name: `${name} (${rules})`,
    cites,
    request: requestOf(source, rules),
    expect: expectationOf(expect),
  }));
}

function requestOf(
  { piles, from, game = "", next = "", depth, player, expect }: Case,
  rules: RuleSetName,
): GameRequest {
  const drawn: string[] = [];
  const moves = words(game).flatMap((word) => {
    const [, alone, card, pile] = /^(?:\+(..)|(..)>(\d+))$/.exec(word) ?? [];
    if (!alone && !card) return [word];
    drawn.push(alone ?? card);
    return alone ? ["d"] : ["d", `${card}-${pile}`];
  });
  const cards = [...new Set([...drawn, ...words(next), ...DECK])] as Card[];
  const start = startingFrom(inOrderOf(parsePosition(from, { rules, piles }) as View, cards));
  const fields = { ...start, moves };
  if (depth !== undefined) return { op: "perft", ...fields, depth };
  if (player) return { op: "choose", ...fields, player };
  return expect.verdict ? { op: "solve", ...fields, budget: BUDGET } : { op: "play", ...fields };
}

function expectationOf({ held, piles, legal, ...plain }: Expected): EngineAnswer {
  return {
    ...plain,
    ...(held !== undefined && { held: words(held) }),
    ...(piles !== undefined && { piles: piles.map(words) }),
    ...(legal !== undefined && { legal: words(legal) }),
  };
}

function words(text: string): string[] {
  return text.split(" ").filter(Boolean);
}
