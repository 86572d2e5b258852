import { type Position, statusOf, type View } from "@corner-suite/engine";
import { inOrderOf } from "@corner-suite/engine/view";

const NEXT_CARDS_SHOWN = 8;

/** The table as text: a column for each pile, base first, and then the other cards. */
export function pictureOf(table: Position | View): string {
  const position = "stock" in table ? table : inOrderOf(table);
  const { rules, piles, drawn, held, stock } = position;
  const height = Math.max(1, ...piles.map((pile) => pile.length));
  const rows = [
    piles.map((_, index) => String(index + 1)),
    ...Array.from({ length: height }, (_, row) => piles.map((pile) => pile[row] ?? (row === 0 ? "--" : ""))),
  ];
  const next = [...stock.slice(0, NEXT_CARDS_SHOWN), ...(stock.length > NEXT_CARDS_SHOWN ? ["…"] : [])];
  return [
    `${rules.name}, ${statusOf(position)}`,
    ...rows.map((cells) => cells.map((cell) => cell.padStart(2)).join("  ")),
    ...(drawn ? [`drawn: ${drawn}`] : []),
    ...(held.length > 0 ? [`${rules.unplayable}: ${held.join(" ")}`] : []),
    stock.length > 0 ? `stock of ${stock.length}: ${"stock" in table ? next.join(" ") : "unseen"}` : "stock: empty",
  ]
    .map((line) => line.trimEnd())
    .join("\n");
}
