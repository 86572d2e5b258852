import { type Card, MAX_BUDGET, type Move, type Position, type Solution, type Verdict } from "@corner-suite/engine";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { type CardMove, DRAW, placementOf } from "@corner-suite/engine/notation";
import { advance } from "@corner-suite/engine/position";
import { count, plural } from "@corner-suite/report/wording";
import { describeLoss } from "./loss-text.ts";

/** A draw, and all that is played before the next one. A position may open with moves that follow no draw. */
interface Turn {
  readonly draw: number;
  readonly card: Card | null;
  readonly isPlaced: boolean;
  readonly moves: CardMove[];
}

const HEADING = "Draw  Card  Pile  Then move (card-pile)";
const MOVES_COLUMN = HEADING.indexOf("Then");
const MOVES_IN_A_LINE = 10;

/** A verdict for people: the winning game draw by draw, or why there is none. */
export function describeSolution(name: string, start: Position, solution: Solution, budget: number): string {
  if (solution.verdict === "unwinnable") return describeLoss(name, start, solution);
  if (solution.verdict === "unknown") {
    const cure = budget < MAX_BUDGET ? ` A larger --budget, up to ${MAX_BUDGET}, may decide it.` : "";
    return `${name} is unknown: the budget of ${plural(budget, "state")} ran out.${cure}`;
  }
  if (solution.moves.length === 0) return `${name} is already won.`;
  const turns = turnsOf(start, solution.moves);
  const between = turns.reduce((sum, { isPlaced, moves }) => sum + moves.length - (isPlaced ? 1 : 0), 0);
  const title = `${name} is winnable, with ${plural(between, "move")} between the draws.`;
  return [title, "", HEADING, ...turns.map(describeTurn)].join("\n");
}

export function describeTally({ winnable, unwinnable, unknown }: Readonly<Record<Verdict, number>>): string {
  const parts = Object.entries({ winnable, unwinnable, unknown }).filter(([, deals]) => deals > 0);
  const counts = parts.map(([verdict, deals]) => `${count(deals)} ${verdict}`);
  return `${plural(winnable + unwinnable + unknown, "deal")}: ${counts.join(", ")}.`;
}

function turnsOf(start: Position, moves: readonly Move[]): Turn[] {
  const turnAt = ({ stock, drawn }: Position, card: Card | null): Turn => ({
    draw: DECK_SIZE - stock.length,
    card,
    isPlaced: drawn !== null,
    moves: [],
  });
  const turns = [turnAt(start, start.drawn)];
  let position = start;
  for (const move of moves) {
    const [next] = position.stock;
    position = advance(position, move);
    if (move === DRAW) turns.push(turnAt(position, next));
    else turns[turns.length - 1].moves.push(move);
  }
  return turns.filter((turn) => turn.card !== null || turn.moves.length > 0);
}

function describeTurn({ draw, card, isPlaced, moves }: Turn): string {
  const pile = isPlaced ? String(placementOf(moves[0]).pileIndex + 1) : "held";
  const rest = moves.slice(isPlaced ? 1 : 0);
  const lines = Array.from({ length: Math.ceil(rest.length / MOVES_IN_A_LINE) }, (_, line) =>
    rest.slice(line * MOVES_IN_A_LINE, (line + 1) * MOVES_IN_A_LINE).join(" "),
  );
  const start = card ? `${String(draw).padStart(4)}  ${card}    ${pile.padStart(4)}` : " now";
  return (start.padEnd(MOVES_COLUMN) + lines.join(`\n${" ".repeat(MOVES_COLUMN)}`)).trimEnd();
}
