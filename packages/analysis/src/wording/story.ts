import type { Prospects } from "../hints/plan.ts";
import type { Review } from "../review/review.ts";
import type { JudgedTurn, TurnReview } from "../review/turns.ts";
import { type Phrase, wholePercent } from "./phrases.ts";

/** Every turn that was judged, in order. */
export function judgedTurns({ opening, turns = [] }: Review & Partial<TurnReview>): JudgedTurn[] {
  return [...(opening ? [opening] : []), ...turns];
}

/** The turn that mattered most: the last chance, or else the biggest mistake, or else the draw that ended it. */
export function keyTurn(review: TurnReview): JudgedTurn | undefined {
  const [turns, { lastChance, lastDraw }] = [judgedTurns(review), review];
  const draw = lastChance && lastChance.mistake !== null ? lastChance.draw : (biggestMistake(turns) ?? lastDraw)?.draw;
  return turns.find((turn) => turn.draw === draw) ?? turns.at(-1);
}

/** What was possible, where it slipped away, and whose fault that was. The first sentence is the headline. */
export function storyPhrases(review: Review & Partial<TurnReview>): Phrase[] {
  const { lastChance, bestScore, score, status } = review;
  const turns = judgedTurns(review);
  if (!lastChance || lastChance.mistake === null) {
    const biggest = biggestMistake(turns);
    const isBest = status === "lost" && score === bestScore;
    const blame: Phrase[] = biggest && isBest ? [{ key: "reviewHarmless" }] : aboutMistake("reviewBiggest", biggest);
    return [...outcomePhrases(review), ...(biggest || turns.length === 0 ? blame : [{ key: "gaveNothing" } as const])];
  }
  const { draw, mistake, peeked } = lastChance;
  // Only a review by turns has tried whether the better moves would have served.
  const blame = !mistake ? "reviewBadLuck" : peeked && turns.length > 0 ? "reviewBlameAndLuck" : "reviewBlame";
  const earlier = blame === "reviewBlame" ? undefined : biggestMistake(turns.filter((turn) => turn.draw < draw));
  return [
    ...outcomePhrases(review),
    {
      key: bestScore === null ? "reviewLastWin" : "reviewLastBest",
      values: { draw, ...(bestScore && { best: bestScore }) },
    },
    { key: blame },
    ...aboutMistake("reviewEarlier", earlier),
  ];
}

/** Why a turn was a mistake, if it was one, and where the order of the stock belied its chance. */
export function turnPhrases(review: TurnReview, { draw, chance, skill, mistake, prospects }: JudgedTurn): Phrase[] {
  const { lastChance } = review;
  const reason: Phrase[] = [];
  // The player did not draw at the end of the last turn.
  const drew = draw !== judgedTurns(review).at(-1)?.draw;
  if (mistake && prospects) reason.push(drew ? whyBetter(prospects.taken, prospects.better) : { key: "reviewBetter" });
  if (mistake && wholePercent(chance) === wholePercent(chance + skill)) reason.push({ key: "reviewNeedless" });
  if (draw === lastChance?.draw)
    return lastChance.mistake && lastChance.peeked ? [...reason, { key: "reviewNotEnough" }] : reason;
  return chance > 0 && draw >= firstDrawWithoutWin(review) ? [...reason, { key: "reviewTooLate" }] : reason;
}

/** What speaks for drawing from one table in place of another. */
export function whyBetter(taken: Prospects, better: Prospects): Phrase {
  const figures = (figure: "fits" | "emptyPiles" | "held"): Record<string, number> => ({
    before: taken[figure],
    after: better[figure],
  });
  const reasons: [boolean, Phrase][] = [
    [better.unseen === 1 && better.held < taken.held, { key: "reviewHeld", values: figures("held") }],
    [better.fits > taken.fits, { key: "reviewMistake", values: { ...figures("fits"), unseen: taken.unseen } }],
    [better.emptyPiles > taken.emptyPiles, { key: "reviewSpaces", values: figures("emptyPiles") }],
    [better.held < taken.held, { key: "reviewHeld", values: figures("held") }],
  ];
  return reasons.find(([holds]) => holds)?.[1] ?? { key: "reviewBetter" };
}

/** From this draw on no win was left, as far as is known. */
export function firstDrawWithoutWin({ verdict, losingMove, lastChance }: Review): number {
  if (verdict === "unwinnable") return 0;
  return losingMove && lastChance ? lastChance.draw + 1 : Number.POSITIVE_INFINITY;
}

function outcomePhrases({ finding, verdict, status, score, bestScore }: Review): Phrase[] {
  if (finding === "won") return [{ key: "reviewWon" }];
  if (finding === "still-winnable") return [{ key: "reviewOpen" }];
  if (verdict === "unknown") return [{ key: "reviewUnknown" }];
  if (verdict === "winnable")
    return [{ key: "reviewWinnable" }, ...(finding === "unknown" ? [{ key: "reviewUnknown" } as const] : [])];
  if (bestScore === null) return [{ key: "reviewUnwinnable" }];
  const isBest = status === "lost" && score === bestScore;
  return [
    { key: "reviewUnwinnable" },
    { key: isBest ? "reviewBest" : "reviewShort", values: { score, best: bestScore } },
  ];
}

function aboutMistake(key: Phrase["key"], turn: JudgedTurn | undefined): Phrase[] {
  return turn ? [{ key, values: { draw: turn.draw } }] : [];
}

function biggestMistake(turns: readonly JudgedTurn[]): JudgedTurn | undefined {
  return turns.filter(({ mistake }) => mistake).sort((one, other) => one.skill - other.skill)[0];
}
