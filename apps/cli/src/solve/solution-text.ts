import { type Card, MAX_BUDGET, type Move, type Position, type Solution, type Verdict } from "@corner-suite/engine";
import { impossibleDrawOf } from "@corner-suite/engine/bound";
import { DECK_SIZE } from "@corner-suite/engine/cards";
import { type CardMove, DRAW, placementOf } from "@corner-suite/engine/notation";
import { advance, isAlreadyLost } from "@corner-suite/engine/position";
import { heldCardsReturn } from "@corner-suite/engine/rule-sets";
import { count, plural } from "@corner-suite/report/wording";

/** A draw, and all that is played before the next one. A position may open with moves that follow no draw. */
interface Turn {
  readonly draw: number;
  readonly card: Card | null;
  readonly isPlaced: boolean;
  readonly moves: CardMove[];
}

const NUMBER_WORDS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(" ");
const HEADING = "Draw  Card  Pile  Then move (card-pile)";
const MOVES_COLUMN = HEADING.indexOf("Then");
const MOVES_IN_A_LINE = 10;

/** A verdict for people: the winning game draw by draw, or why there is none. */
export function describeSolution(name: string, start: Position, solution: Solution, budget: number): string {
  if (solution.verdict === "unwinnable") return `${name} is unwinnable: ${whyLost(start, solution.states)}.`;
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

function whyLost(start: Position, states: number): string {
  const { rules, drawn, held } = start;
  const noWay = "no way of playing it places every card";
  if (isAlreadyLost(start))
    return held.length > 0 ? `${held[0]} is held, and can no longer be played` : `${drawn} fits no pile`;
  const need = impossibleDrawOf(start);
  if (!need) return `${noWay}${states > 0 ? ` (${plural(states, "state")} searched)` : ""}`;
  const available = `there ${rules.piles === 1 ? "is" : "are"} only ${NUMBER_WORDS[rules.piles]}`;
  const shortage = `draw ${need.draw}, ${need.card}, needs ${NUMBER_WORDS[need.piles] ?? need.piles} piles, and ${available}`;
  return heldCardsReturn(rules) ? `${noWay}: ${shortage}` : shortage;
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
