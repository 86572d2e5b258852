import { type PlanStep, planSteps } from "@corner-suite/analysis";
import type { Move, Position, Table, View } from "@corner-suite/engine";
import { plural } from "@corner-suite/report/wording";

const MOVES_IN_A_LINE = 12;

/** A pile on each line, in a form that `--position` reads back. */
export function tableLines({ piles, drawn, held }: Table): string[] {
  const lines = piles.map((pile, at) => `${String(at + 1).padStart(7)}  ${pile.join(" ") || "(empty)"}`);
  if (drawn) lines.push(`  drawn  ${drawn}`);
  if (held.length > 0) lines.push(`   held  ${held.join(" ")}`);
  return lines;
}

/** A plan as numbered steps, with the single moves of each run below it. */
export function planLines(start: Position | View, moves: readonly Move[]): string[] {
  return planSteps(start, moves).flatMap((step, at) => {
    const line = `${String(at + 1).padStart(6)}.  ${stepInWords(start, step)}`;
    if (step.cards < 2) return [`${line}.`];
    const rows = Array.from({ length: Math.ceil(step.moves.length / MOVES_IN_A_LINE) }, (_, row) =>
      step.moves.slice(row * MOVES_IN_A_LINE, (row + 1) * MOVES_IN_A_LINE).join(" "),
    );
    return [`${line}, one card at a time:`, ...rows.map((row) => `           ${row}`)];
  });
}

/** A plan without the single moves of its runs. */
export function planInShort(start: Position | View, moves: readonly Move[]): string[] {
  return planSteps(start, moves).map((step) => `${stepInWords(start, step)}.`);
}

function stepInWords({ drawn, held }: Table, { card, cards, pile, onto }: PlanStep): string {
  if (card === null) return "Draw";
  const target = onto ? `${onto} (pile ${pile})` : `empty pile ${pile}`;
  if (cards > 1) return `Carry ${card} and the ${cards > 2 ? plural(cards - 1, "card") : "card"} on it to ${target}`;
  return `Put ${card !== drawn && held.includes(card) ? "the held " : ""}${card} on ${target}`;
}

export function percent(fraction: number): string {
  return `${(100 * fraction).toFixed(1)}%`;
}

/** A difference of two chances, in percentage points. */
export function points(fraction: number): string {
  return (100 * Math.abs(fraction)).toFixed(1);
}
