import { describeReview, type ReviewedTurn, type TurnReview } from "@corner-suite/analysis";
import { type GameRecord, type Position, positionOf } from "@corner-suite/engine";
import { gameInWords, plural } from "@corner-suite/report/wording";
import { percent, planLines, points, tableLines } from "../table-text.ts";

type WholeReview = Omit<TurnReview, "isFinal">;

const BAR_WIDTH = 20;

/** What the solver found, then the chance at each draw, then each mistake with its table and the better plan. */
export function describeGame(record: GameRecord, review: WholeReview, player: string | undefined): string {
  const deal = record.deal === undefined ? "A deal without a number" : `Deal ${record.deal}`;
  return [
    `${deal}, ${gameInWords(record)}${player ? `, played by ${player}` : ""}.`,
    ...describeReview(review),
    ...losingTables(record, review),
    summary(review),
    ...(review.turns.length > 0
      ? [["Draw  Card  Chance    Luck   Skill", ...review.turns.map(turnLine)].join("\n")]
      : []),
    ...review.turns.filter(({ mistake }) => mistake).map((turn) => describeMistake(record, turn)),
  ].join("\n\n");
}

function positionAt(record: GameRecord, index: number): Position {
  return positionOf({ ...record, moves: record.moves.slice(0, index) });
}

/** The tables that the review's moves start from, without which they cannot be followed. */
function losingTables(record: GameRecord, { losingMove, lastDraw }: WholeReview): string[] {
  const shown = new Set([losingMove?.index, lastDraw?.safer ? lastDraw.index : undefined]);
  return [...shown]
    .filter((index) => index !== undefined)
    .map((index) =>
      [`The piles before move ${index + 1}, base first:`, ...tableLines(positionAt(record, index))].join("\n"),
    );
}

function summary({ openingChance, turns }: WholeReview): string {
  const opening = `After a fair shuffle, the expert's chance to win is ${percent(openingChance)} at the start.`;
  if (turns.length === 0) return opening;
  const total = (part: "luck" | "skill"): number => turns.reduce((sum, turn) => sum + turn[part], 0);
  const mistakes = turns.filter(({ mistake }) => mistake).length;
  const moves = `The moves gave away ${points(total("skill"))} points, with ${mistakes > 0 ? plural(mistakes, "mistake") : "no mistake"}.`;
  return `${opening}\n${moves} The draws ${total("luck") < 0 ? "took" : "gave"} ${points(total("luck"))} points.`;
}

function turnLine({ draw, card, chance, luck, skill, mistake }: ReviewedTurn): string {
  const figures = [percent(chance), signed(luck), signed(skill)].map((figure) => figure.padStart(8)).join("");
  const bar = "#".repeat(Math.round(chance * BAR_WIDTH)).padEnd(BAR_WIDTH);
  return `${String(draw).padStart(4)}  ${card}  ${figures}  ${bar}  ${mistake ? "mistake" : ""}`.trimEnd();
}

function signed(change: number): string {
  return points(change) === "0.0" ? "" : `${change < 0 ? "-" : "+"}${points(change)}`;
}

function describeMistake(record: GameRecord, { draw, card, index, chance, skill, better }: ReviewedTurn): string {
  const position = positionAt(record, index);
  const cost =
    skill < 0 ? `took the chance from ${percent(chance)} to ${percent(chance + skill)}` : "ran a needless risk";
  const heading = `After draw ${draw}, ${card}, the moves ${cost}. The table was:`;
  return [heading, ...tableLines(position), "Better was:", ...planLines(position, better ?? [])].join("\n");
}
