import { describeReview, type JudgedTurn, type ReviewedTurn, type TurnReview } from "@corner-suite/analysis";
import { inEnglish } from "@corner-suite/analysis/phrases";
import { judgedTurns, turnPhrases } from "@corner-suite/analysis/story";
import { type GameRecord, type Move, positionOf } from "@corner-suite/engine";
import { gameInWords } from "@corner-suite/report/wording";
import { percent, planLines, points, tableLines } from "../table-text.ts";

const BAR_WIDTH = 20;

/** The game's story, then the chance at each draw, then each turn that mattered, with its table and better moves. */
export function describeGame(record: GameRecord, review: TurnReview, player: string | undefined): string {
  const { turns, lastChance } = review;
  const deal = record.deal === undefined ? "A deal without a number" : `Deal ${record.deal}`;
  const about = [deal, gameInWords(record), record.start && "from a position", record.goal && `goal ${record.goal}`];
  const rows = ["Draw  Card  Chance    Luck   Skill", ...turns.map(turnLine)];
  return [
    `${[...about, player && `played by ${player}`].filter(Boolean).join(", ")}.`,
    describeReview(review).join("\n"),
    `A chance is how often the expert wins without seeing the stock, or in an endgame perfect fair play.\nLuck is what a draw did to it, and skill what the moves did. It was ${percent(review.openingChance)} before the first draw.`,
    ...(turns.length > 0 ? [rows.join("\n")] : []),
    ...judgedTurns(review)
      .filter(({ mistake, draw }) => mistake || draw === lastChance?.draw)
      .map((turn) => describeTurn(record, review, turn)),
  ].join("\n\n");
}

function turnLine({ draw, card, chance, luck, skill, mistake }: ReviewedTurn): string {
  const figures = [percent(chance), signed(luck), signed(skill)].map((figure) => figure.padStart(8)).join("");
  const bar = "#".repeat(Math.round(chance * BAR_WIDTH)).padEnd(BAR_WIDTH);
  return `${String(draw).padStart(4)}  ${card}  ${figures}  ${bar}  ${mistake ? "mistake" : ""}`.trimEnd();
}

function signed(change: number): string {
  return points(change) === "0.0" ? "" : `${change < 0 ? "-" : "+"}${points(change)}`;
}

function describeTurn(record: GameRecord, review: TurnReview, turn: JudgedTurn): string {
  const { draw, index, chance, skill, mistake, better } = turn;
  const { lastChance, bestScore } = review;
  const position = positionOf({ ...record, moves: record.moves.slice(0, index) });
  const plan = (heading: string, moves: readonly Move[]): string[] => [heading, ...planLines(position, moves)];
  const cost =
    percent(chance) === percent(chance + skill)
      ? ""
      : `, which took the chance from ${percent(chance)} to ${percent(chance + skill)}`;
  const aim = bestScore === null ? "the win" : `a score of ${bestScore}`;
  return [
    mistake ? `Draw ${draw}: a mistake${cost}.\n${inEnglish(turnPhrases(review, turn))}` : `Draw ${draw}: no mistake.`,
    "The table was, base first:",
    ...tableLines(position),
    ...(mistake && better ? plan("Better was:", better) : []),
    ...(draw === lastChance?.draw && lastChance.peeked
      ? plan(`With a peek at the stock, this keeps ${aim}:`, lastChance.moves)
      : []),
  ].join("\n");
}
