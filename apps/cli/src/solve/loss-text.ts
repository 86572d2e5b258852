import type { BestScore, Card, Position, Proof, Rank, Solution } from "@corner-suite/engine";
import { type DrawNeed, impossibleDrawOf, needsToCome } from "@corner-suite/engine/bound";
import { RANKS } from "@corner-suite/engine/cards";
import { listWords } from "@corner-suite/engine/errors";
import { advance, isAlreadyLost } from "@corner-suite/engine/position";
import { hasBestScore } from "@corner-suite/engine/rule-sets";
import { plural } from "@corner-suite/report/wording";

const NUMBER_WORDS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(" ");

/** Where a lost deal dies, so that a person can see it on a real table, and its best score. */
export function describeLoss(name: string, start: Position, solution: Solution): string {
  const { rules, drawn, held } = start;
  const opening = `${name} is unwinnable:`;
  if (isAlreadyLost(start))
    return `${opening} ${held.length > 0 ? `${held[0]} is held, and can no longer be played` : `${drawn} fits no pile`}.`;
  const loss = `${opening} ${whyLost(start, solution)}.`;
  if (solution.best) return `${loss}\n${describeBest(start, solution.best)}`;
  return hasBestScore(rules) ? `${loss}\nThe budget ran out before its best score was found.` : loss;
}

function whyLost(start: Position, { proof, states }: Solution): string {
  const need = impossibleDrawOf(start);
  if (proof) return need?.draw === proof.to ? shortage(start, need) : describeProof(start, proof);
  const noWay = "no way of playing it places every card";
  if (need) return `${noWay}: ${shortage(start, need)}`;
  return states > 0 ? `${noWay} (${plural(states, "state")} searched)` : noWay;
}

function shortage(start: Position, { draw, card, piles }: DrawNeed): string {
  const available = `there ${start.rules.piles === 1 ? "is" : "are"} only ${NUMBER_WORDS[start.rules.piles]}`;
  const need = `draw ${draw}, ${card}, needs ${NUMBER_WORDS[piles] ?? piles} piles, and ${available}`;
  const before = start.held.concat(...start.piles, start.drawn ?? [], start.stock).slice(0, draw - 1);
  const countOf = (cards: readonly Card[], rank: Rank): number => cards.filter(([other]) => other === rank).length;
  // The card that has just come lies on top, so nothing rests on it yet.
  const bases = RANKS.flatMap((rank, at) =>
    new Array(Math.max(0, countOf([...before, card], rank) - countOf(before, RANKS[at + 1]))).fill(rank),
  );
  return `${need}.\nWith too few of the rank above to lie on, each of these has to start a pile: ${bases.reverse().join(" ")}`;
}

function describeProof(start: Position, { from, to }: Proof): string {
  const draws = needsToCome(start).filter(({ draw }) => draw > (from ?? 0) && draw <= to);
  if (!from) return `no play places all the cards up to draw ${to}, ${draws.at(-1)?.card}`;
  const table = `however the first ${plural(from, "card")} may lie`;
  const cards = listWords(draws.map(({ card }) => card));
  const window = draws.length === 2 ? `both draws ${from + 1} and` : `all of draws ${from + 1} to`;
  return `${table}, no play places ${window} ${to}: ${cards}`;
}

function describeBest(start: Position, { score, moves }: BestScore): string {
  const { piles, stock } = moves.reduce(advance, start);
  const table = piles.map((pile) => pile.join(" ")).join(" / ");
  return `Its best score is ${score}. ${stock[0]} then fits nowhere, as on ${table}.`;
}
